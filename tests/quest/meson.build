suites += {'quest': ['quest_reading']}
