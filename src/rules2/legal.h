/* The list of all that the hero could do now. */
#pragma once

#include "rules2/game.h"

/* An aimed item is listed once for each monster and fixture in reach. Returns the count. */
int32_t legal_actions(const Game *game, Action actions[LEGAL_ACTION_LIMIT]);
void legal_sets(const Game *game, ActionSets *sets);
/* As the oracle's `every_action`. */
int32_t legal_actions_all(const Game *game, Action actions[EVERY_ACTION_LIMIT]);
