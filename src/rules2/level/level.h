/* Entering a level, of whatever kind: the dungeon's, a bare map, a quest's or an arena. */
#pragma once

#include "rules2/game.h"

Biome level_first_biome(const Game *game);
/* Sets the depth and the floor, and puts the hero on it. False, with nothing changed, if its map
 * cannot be read. */
bool level_enter(Game *game, int32_t depth, Biome biome);
/* The same at the start of a game, which a failure leaves half made. */
bool level_enter_first(Game *game, Entrance entrance, Error *error);
/* The level's name. */
const char *level_title(const Game *game);
