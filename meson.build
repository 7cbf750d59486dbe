project('obx', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', language: 'c')

config = configuration_data()
config.set_quoted('OBX_VERSION', meson.project_version())

# The program finds its maps from where it stands, so that a prefix can be moved and the build
# tree needs no install.
data_dir = get_option('prefix') / get_option('datadir') / 'obx'
config.set_quoted('OBX_DATA_DIR', data_dir)
foreach name, ends : {
  'OBX_DATA_FROM_BIN': [get_option('prefix') / get_option('bindir'), data_dir],
  'OBX_SOURCE_FROM_BIN': [meson.project_build_root() / 'src', meson.project_source_root()],
}
  way = run_command('realpath', '-m', '--relative-to', ends, check: false)
  config.set_quoted(name, way.returncode() == 0 ? way.stdout().strip() : ends[1])
endforeach

curses = dependency('ncursesw')
libraries = [dependency('jansson'), dependency('threads'), cc.find_library('m', required: false)]
foreach feature, name : {'zlib': 'zlib', 'zstd': 'libzstd', 'expat': 'expat', 'png': 'libpng',
                         'inih': 'inih'}
  library = dependency(name, required: get_option(feature), static: get_option('static_features'))
  config.set10('HAVE_' + feature.to_upper(), library.found())
  libraries += library
endforeach

subdir('src')
subdir('maps')
subdir('docs')
subdir('tests')
