core_sources += files(
  'canvas.c',
  'cave.c',
  'endless.c',
  'generate.c',
  'lattice.c',
  'maze.c',
  'room_shape.c',
  'rooms.c',
)
