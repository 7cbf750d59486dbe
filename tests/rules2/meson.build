suites += {'rules2': ['duel', 'floors', 'hours', 'journeys', 'laws', 'own_maps', 'sightlines', 'vaults']}
