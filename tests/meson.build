if get_option('fuzz')
  foreach name : ['obx', 'quest', 'script', 'tilemap', 'tmx']
    executable('fuzz_' + name, 'fuzz' / 'fuzz_' + name + '.c', 'support/utf8.c',
      dependencies: core, link_args: '-fsanitize=fuzzer')
  endforeach
endif

subdir('traces')
test('docs', find_program('tools/check_docs.py'), args: [meson.project_source_root(), obx],
  suite: 'docs')

# Meson 1.0 builds whatever a test needs before it installs, whatever build_by_default says.
if get_option('tests').disabled()
  subdir_done()
endif

subdir('bots')

guide = files('../docs/guide.md')
guide_tables = executable('guide_tables', 'tools/guide_tables.c', dependencies: core,
  build_by_default: false)
if meson.can_run_host_binaries()
  test('guide', guide_tables, args: guide, suite: 'rules2')
  run_target('guide', command: [guide_tables, '--update', guide])
endif

cmocka = dependency('cmocka', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if not cmocka.found() or not vterm.found()
  subdir_done()
endif

test_env = {
  'OBX': obx.full_path(),
  'OBX_SOURCE': meson.project_source_root(),
  'OBX_SAMPLES': meson.project_source_root() / '..' / 'shared' / 'samples',
  # Under TERM=linux ncurses would load the console's mouse library, which leaks.
  'NCURSES_GPM_TERMS': 'none',
}
test_depends = [obx]

suites = {}
subdir('base')
subdir('format')
subdir('quest')
subdir('gen')
subdir('path')
subdir('rules1')
subdir('rules2')
subdir('session')
subdir('view')
subdir('ui')
subdir('replay')
subdir('api')
subdir('term')

benchmarks = ['api', 'check', 'path', 'play', 'quest', 'replay', 'rules', 'runs', 'terminal', 'tmx',
  'wild']
helpers = ['bench', 'emulator', 'hall', 'plain_path', 'pty', 'rules1_bot', 'rules1_tactics', 'rules2_play',
  'rules2_stage', 'script', 'seat', 'support', 'terrain', 'toy_rules']

support_sources = []
foreach name : helpers
  support_sources += 'support' / name + '.c'
endforeach
support = declare_dependency(
  link_whole: static_library('utf8', 'support/utf8.c', dependencies: core, build_by_default: false),
  link_with: static_library('support', support_sources,
    dependencies: [core, cmocka, vterm], build_by_default: false),
  include_directories: include_directories('.'),
  dependencies: [bots, core, cmocka, vterm])

foreach suite, names : suites
  foreach name : names
    program = executable('test_' + name, suite / 'test_' + name + '.c', dependencies: support,
      link_with: suite == 'api' ? libobx : [], build_by_default: false)
    slow = name in ['balance', 'shipped'] ? ['slow'] : []
    test(name, program, suite: [suite] + slow, env: test_env, depends: test_depends,
      timeout: 300)
  endforeach
endforeach
foreach name : benchmarks
  program = executable('bench_' + name, 'bench' / 'bench_' + name + '.c', dependencies: support,
    link_with: name == 'api' ? libobx : [], build_by_default: false)
  how = {'env': test_env, 'depends': obx, 'timeout': 900}
  if meson.version().version_compare('>=0.62')
    benchmark(name, program, kwargs: how, verbose: true)
  else
    benchmark(name, program, kwargs: how)
  endif
endforeach
executable('record_bot', 'tools/record_bot.c', dependencies: support, build_by_default: false)
