suites += {'quest': ['live', 'quest_faults', 'quest_files', 'quest_playing', 'quest_reading', 'shipped', 'solver']}
