suites += {'replay': ['guards', 'language', 'pipe', 'recording', 'stored', 'things']}
