program_sources += files(
  'background.c',
  'capability.c',
  'keyboard.c',
  'output.c',
  'painter.c',
  'scroll.c',
  'signals.c',
  'terminal.c',
)
