suites += {'replay': ['guards', 'language', 'pipe', 'recording', 'things']}
