suites += {'format': ['check', 'convert', 'reference', 'tilemap', 'world']}
