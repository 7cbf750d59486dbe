suites += {'quest': ['quest_faults', 'quest_files', 'quest_reading']}
