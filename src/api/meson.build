api_sources = files(
  'actions.c',
  'batch.c',
  'failure.c',
  'game.c',
  'history.c',
  'lists.c',
  'names.c',
  'play.c',
  'pool.c',
  'script.c',
  'stats.c',
  'stock.c',
  'surroundings.c',
)
api = static_library('api', api_sources, kwargs: compiling, include_directories: source_root)

# The objects are given, not linked with, so that the program's static libraries do not come too.
shared = {
  'objects': [api.extract_all_objects(recursive: false),
              core_library.extract_all_objects(recursive: false)],
  'dependencies': shared_libraries,
  'link_args': cc.get_supported_link_arguments('-Wl,--gc-sections', '-Wl,-dead_strip'),
  'install': true,
}

if get_option('python')
  subdir('python')
  subdir_done()
endif

libobx = shared_library('obx', kwargs: shared, version: '0.0.0')

# An archive would show every name in src to the program that links it. So all of it becomes one
# object, in which only what obx.h declares stays global. Apple's linker sees to that itself.
whole = custom_target('whole', input: [api, core_library], output: 'whole.o',
  command: [cc.cmd_array(), '-r', '-nostdlib', '-o', '@OUTPUT@',
    cc.get_supported_link_arguments('-flinker-output=nolto-rel'),
    host_machine.system() == 'darwin' ? ['-Wl,-force_load', '@INPUT0@']
      : ['-Wl,--whole-archive', '@INPUT0@', '-Wl,--no-whole-archive'], '@INPUT1@'])
if host_machine.system() != 'darwin'
  whole = custom_target('sealed', input: whole, output: 'sealed.o',
    command: [find_program('objcopy'), '--localize-hidden', '@INPUT@', '@OUTPUT@'])
endif
libobx_static = static_library('obx', whole, install: true)

install_headers('obx.h')
import('pkgconfig').generate(libobx, libraries_private: shared_libraries,
  description: 'The game obx, for programs that play it')
