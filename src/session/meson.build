core_sources += files(
  'maps.c',
  'questions.c',
  'registry.c',
  'session.c',
  'things.c',
)
