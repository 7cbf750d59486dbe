suites += {'gen': ['styles']}
