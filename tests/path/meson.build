suites += {'path': ['path']}
