/* The order of a turn: the hero acts; everything marked lands; the ground moves on; monsters move
 * and wind up; the player is shown the result. Also the start of a run, and of each floor. */
#pragma once

#include "rules2/game.h"

/* `game` is all 0, or has been used before. False if the first map cannot be read. */
bool turn_start(Game *game, const GameSetup *setup, Error *error);

Refusal turn_take(Game *game, Action action);
/* Whether the hero's own part of a turn has ended the floor, so that nothing on it answers. */
bool turn_leaves_floor(const Game *game);
