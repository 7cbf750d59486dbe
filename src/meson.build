configure_file(output: 'config.h', configuration: config)

strict = ['-Wconversion', '-Wshadow']
headers = include_directories('.')

core_sources = run_command('sh', '-c',
  'find base map format gen game view ui replay -name "*.c" 2>/dev/null | sort',
  check: true).stdout().split()
program_sources = run_command('sh', '-c', 'find term cli -name "*.c" 2>/dev/null | sort',
  check: true).stdout().split()

core = declare_dependency(
  link_with: static_library('obx', core_sources, c_args: strict, dependencies: libraries),
  include_directories: headers,
  dependencies: libraries)

obx = executable('obx', program_sources,
  c_args: strict, dependencies: [core, curses], install: true)
