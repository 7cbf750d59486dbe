suites += {'format': ['check', 'convert', 'editors', 'fix', 'outputs', 'readers', 'reference',
  'scripted', 'tiled', 'tilemap', 'tmx', 'txt', 'walls', 'world']}
