/* What the player can tell of the game. */
#pragma once

#include "rules2/game.h"

void perceive_game(const Game *game, Percept *percept);
/* The known ways on, nearest first. Returns the count. */
int32_t perceive_goals(const Game *game, Goal goals[GOAL_LIMIT]);

/* Every intent that a monster can have, then NULL. */
extern const char *const perceive_intents[];
