suites += {'term': ['danger', 'decoder', 'keyboard', 'modes', 'saving', 'terminal']}
