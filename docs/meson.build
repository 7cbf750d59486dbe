scdoc = find_program('scdoc', required: get_option('man'))
if scdoc.found()
  custom_target('obx.6', input: 'obx.6.scd', output: 'obx.6', command: scdoc,
    feed: true, capture: true, install: true, install_dir: get_option('mandir') / 'man6')
endif

share = get_option('datadir')
install_data('completions/obx.bash', rename: 'obx',
  install_dir: share / 'bash-completion' / 'completions')
install_data('completions/_obx', install_dir: share / 'zsh' / 'site-functions')
install_data('completions/obx.fish', install_dir: share / 'fish' / 'vendor_completions.d')
install_data('guide.md', 'maps.md', 'tile-maps.md', 'editors.md', 'scripts.md', 'terminals.md', 'bots.md',
  'quests.md', 'rules-1.md', 'screen.md', 'screen.png', 'performance.md', 'balance.md',
  'bot.py', 'example.c', 'learn.py',
  install_dir: share / 'doc' / 'obx')
