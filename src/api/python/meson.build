# The package calls the library through ctypes, so it needs no headers of Python's.
python = import('python').find_installation()
python.install_sources(
  'obx/__init__.py',
  'obx/batch.py',
  'obx/env.py',
  'obx/game.py',
  'obx/ledger.py',
  'obx/library.py',
  'obx/py.typed',
  'obx/spaces.py',
  'obx/vector.py',
  subdir: 'obx', pure: false)
shared_module('obx', 'ledger.c', 'pick.c', kwargs: shared, name_suffix: 'so',
  c_args: strict, include_directories: source_root,
  install_dir: python.get_install_dir(pure: false) / 'obx')
