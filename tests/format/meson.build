suites += {'format': ['check', 'convert', 'editors', 'fix', 'outputs', 'readers', 'reference',
  'tilemap', 'tmx', 'txt', 'walls', 'world']}
