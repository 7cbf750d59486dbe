suites += {'term': ['saving', 'terminal']}
