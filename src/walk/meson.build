core_sources += files(
  'walk.c',
  'walker.c',
)
