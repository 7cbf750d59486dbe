core_sources += files(
  'path.c',
  'path_blocks.c',
  'path_ground.c',
  'path_search.c',
  'search.c',
)
