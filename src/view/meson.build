core_sources += files(
  'camera.c',
  'describe.c',
  'foresight.c',
  'layout.c',
  'log.c',
  'look.c',
  'markup.c',
  'minimap.c',
  'palette.c',
  'pane.c',
  'scene.c',
  'screen.c',
)
