# These need no terminal, so tests can call them.
core_sources += files(
  'brake.c',
  'danger.c',
  'decoder.c',
  'paste.c',
  'sequence.c',
)
program_sources += files('controls.c', 'take_back.c')

if not curses.found()
  program_sources += files('absent.c')
  subdir_done()
endif

program_sources += files(
  'abilities.c',
  'background.c',
  'capability.c',
  'detect.c',
  'keyboard.c',
  'modes.c',
  'output.c',
  'painter.c',
  'scroll.c',
  'signals.c',
  'terminal.c',
  'way_out.c',
)
