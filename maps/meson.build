install_subdir('.', install_dir: data_dir / 'maps', strip_directory: true,
  exclude_files: 'meson.build', exclude_directories: 'invalid')
