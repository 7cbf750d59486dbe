configure_file(output: 'config.h', configuration: config)

core_sources = []
program_sources = []
subdir('base')
subdir('map')
subdir('path')
subdir('format')
subdir('gen')
subdir('walk')
subdir('rules1')
subdir('rules2')
subdir('session')
subdir('view')
subdir('ui')
subdir('replay')
subdir('term')
subdir('cli')

strict = ['-Wconversion', '-Wshadow'] + (get_option('strict') ? ['-Werror'] : [])
# So that a program that only plays links nothing that prints.
separable = cc.get_supported_arguments('-ffunction-sections', '-fdata-sections')
core = declare_dependency(
  link_with: static_library('obx', core_sources, c_args: strict + separable,
    dependencies: libraries),
  include_directories: include_directories('.'),
  dependencies: libraries)

obx = executable('obx', program_sources,
  c_args: strict, dependencies: [core, curses], install: true)
