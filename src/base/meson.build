core_sources += files(
  'error.c',
  'file.c',
  'geometry.c',
  'ink.c',
  'inputs.c',
  'memory.c',
  'output.c',
  'point_table.c',
  'progress.c',
  'report.c',
  'text.c',
  'words.c',
)
