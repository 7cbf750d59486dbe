suites += {'rules1': ['balance', 'rules']}
