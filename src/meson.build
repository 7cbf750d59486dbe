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
# Only what api/obx.h declares is seen from outside libobx.
compiling = {'c_args': strict + separable, 'gnu_symbol_visibility': 'hidden', 'pic': true,
  'dependencies': libraries}
source_root = include_directories('.')
core_library = static_library('core', core_sources, kwargs: compiling)
core = declare_dependency(link_with: core_library, include_directories: source_root,
  dependencies: libraries)

subdir('api')
if not get_option('python')
  obx = executable('obx', program_sources,
    c_args: strict, dependencies: [core, curses], install: true)
endif
