/* The floors of the game's own dungeon. */
#pragma once

#include "rules2/game.h"

/* Makes the floor whose seed, tier, biome and descents are set, and puts the hero on it. */
void dungeon_make_floor(Game *game);
