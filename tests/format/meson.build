suites += {'format': ['check', 'convert', 'fix', 'outputs', 'readers', 'reference', 'tilemap', 'world']}
