suites += {'view': ['any_rules', 'camera']}
