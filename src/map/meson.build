core_sources += files(
  'flood.c',
  'grid.c',
  'layers.c',
  'map.c',
  'placement.c',
  'summary.c',
  'tile.c',
)
