suites += {'replay': ['language', 'recording']}
