suites += {'view': ['camera']}
