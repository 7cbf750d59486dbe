suites += {'term': ['danger', 'decoder', 'keyboard', 'modes', 'pointing', 'saving', 'terminal']}
