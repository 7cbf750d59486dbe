core_sources += files(
  'catalogue.c',
  'draft.c',
  'drawing.c',
  'excerpt.c',
  'grammar.c',
  'legend.c',
  'map_line.c',
  'quest.c',
  'sketch.c',
  'source.c',
  'take.c',
)
