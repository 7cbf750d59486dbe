suites += {'rules2': ['laws']}
