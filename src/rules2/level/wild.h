/* Makes a level of somebody's bare walls and floor, of any size. The walls stay as drawn. */
#pragma once

#include "rules2/game.h"
#include "rules2/level/reach.h"

/* Promises what the level must have, within reach: the way on, its keeper, wax along the way. */
void wild_plan(Game *game, const Reach *reach);
/* What to make for on a vast level: the altar or item on the road that comes after the last one
 * seen, and then the way on. By the bearing alone, a hero would stray and arrive with no gifts. */
Point wild_next_landmark(const Game *game);
/* Puts down whatever was promised on cells that have just come into play. */
void wild_keep_promises(Game *game, const Plane *fresh);
