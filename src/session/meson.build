core_sources += files(
  'questions.c',
  'registry.c',
  'session.c',
  'things.c',
)
