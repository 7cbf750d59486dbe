suites += {'format': ['check', 'convert', 'editors', 'fix', 'outputs', 'readers', 'reference',
  'scripted', 'tilemap', 'tmx', 'txt', 'walls', 'world']}
