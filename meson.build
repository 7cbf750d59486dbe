project('obx', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
# Each system takes the names that it knows: all of its C library, and the wide half of curses.
add_project_arguments('-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE', '-DNCURSES_WIDECHAR=1', language: 'c')
# A row of a table leaves out the fields that are 0.
add_project_arguments('-Wno-missing-field-initializers', language: 'c')

config = configuration_data()
config.set_quoted('OBX_VERSION', meson.project_version())

# The program finds its maps from where it stands, so that a prefix can be moved and the build
# tree needs no install.
data_dir = get_option('prefix') / get_option('datadir') / 'obx'
config.set_quoted('OBX_DATA_DIR', data_dir)
# Meson offers the Python that it runs on. Only GNU's realpath can do this.
way_between = [find_program('python3'), '-c', '''import os.path, sys
start, end = map(os.path.realpath, sys.argv[1:])
print(os.path.relpath(end, start))''']
foreach name, ends : {
  'OBX_DATA_FROM_BIN': [get_option('prefix') / get_option('bindir'), data_dir],
  'OBX_SOURCE_FROM_BIN': [meson.project_build_root() / 'src', meson.project_source_root()],
}
  config.set_quoted(name, run_command(way_between, ends, check: true).stdout().strip())
endforeach

# 6.1 brought alloc_pair. The ncurses that comes with macOS is older.
curses = dependency('ncursesw', version: '>=6.1', required: get_option('curses'))
libraries = [dependency('jansson'), dependency('threads'), cc.find_library('m', required: false)]
shared_libraries = libraries
foreach feature, name : {'zlib': 'zlib', 'zstd': 'libzstd', 'expat': 'expat', 'png': 'libpng',
                         'inih': 'inih'}
  library = dependency(name, required: get_option(feature), static: get_option('static_features'))
  config.set10('HAVE_' + feature.to_upper(), library.found())
  libraries += library
  if library.found()
    shared_libraries += dependency(name, static: false)
  endif
endforeach

subdir('src')
if not get_option('python')
  subdir('maps')
  subdir('docs')
  subdir('tests')
endif
