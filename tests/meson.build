cmocka = dependency('cmocka', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if not cmocka.found() or not vterm.found()
  subdir_done()
endif

test_env = {
  'OBX': obx.full_path(),
  'OBX_SOURCE': meson.project_source_root(),
  'OBX_SAMPLES': meson.project_source_root() / '..' / 'shared' / 'samples',
}
test_libraries = [core, cmocka, vterm, cc.find_library('m', required: false)]
support = declare_dependency(
  link_with: static_library('support',
    run_command('sh', '-c', 'find support -name "*.c" | sort', check: true).stdout().split(),
    dependencies: test_libraries),
  include_directories: include_directories('.'),
  dependencies: test_libraries)

foreach source : run_command('sh', '-c', 'find . -name "test_*.c" | cut -c3- | sort', check: true).stdout().split()
  name = source.split('.')[0].underscorify()
  test(name, executable(name, source, dependencies: support), env: test_env, depends: obx, timeout: 180)
endforeach
foreach source : run_command('sh', '-c', 'find . -name "bench_*.c" | cut -c3- | sort', check: true).stdout().split()
  name = source.split('.')[0].underscorify()
  benchmark(name, executable(name, source, dependencies: support), env: test_env, depends: obx, timeout: 900, verbose: true)
endforeach
if get_option('fuzz')
  foreach source : run_command('sh', '-c', 'find . -name "fuzz_*.c" | cut -c3- | sort', check: true).stdout().split()
    executable(source.split('.')[0].underscorify(), source, dependencies: core, link_args: '-fsanitize=fuzzer')
  endforeach
endif
