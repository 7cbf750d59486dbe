/* Finds the rooms in a square of somebody's bare map, and furnishes them from the seed. */
#pragma once

#include "rules2/game.h"

/* For a region that has just come into play. */
void region_furnish(Game *game, Rect region);
