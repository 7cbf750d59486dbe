suites += {'view': ['any_rules', 'brush', 'camera', 'candlelight', 'colours']}
