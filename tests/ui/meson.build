suites += {'ui': ['confirming', 'last_screen', 'mouse', 'wording']}
