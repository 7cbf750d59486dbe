core_sources += files(
  'camera.c',
  'layout.c',
  'log.c',
  'markup.c',
  'minimap.c',
  'narrate.c',
  'palette.c',
  'pane.c',
  'scene.c',
  'screen.c',
)
