suites += {'game': ['balance', 'rules']}
