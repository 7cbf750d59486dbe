suites += {'base': ['base', 'layering']}
