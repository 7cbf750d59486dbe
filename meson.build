project('obx', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', language: 'c')

config = configuration_data()
config.set_quoted('OBX_VERSION', meson.project_version())
config.set_quoted('OBX_DATA_DIR', get_option('prefix') / get_option('datadir') / 'obx')

curses = dependency('ncursesw')
libraries = [dependency('jansson'), dependency('threads')]
foreach feature, name : {'zlib': 'zlib', 'zstd': 'libzstd', 'expat': 'expat', 'png': 'libpng',
                         'inih': 'inih'}
  library = dependency(name, required: get_option(feature))
  config.set10('HAVE_' + feature.to_upper(), library.found())
  libraries += library
endforeach

subdir('src')
subdir('maps')
subdir('docs')
subdir('tests')
