suites += {'rules2': ['bots', 'duel', 'floors', 'hours', 'journeys', 'laws', 'own_maps', 'sightlines', 'vaults']}
