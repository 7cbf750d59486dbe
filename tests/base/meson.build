suites += {'base': ['base', 'layering', 'usage']}
