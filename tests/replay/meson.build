suites += {'replay': ['guards', 'language', 'recording']}
