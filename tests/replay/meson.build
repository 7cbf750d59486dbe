suites += {'replay': ['guards', 'language', 'recording', 'things']}
