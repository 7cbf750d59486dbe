/* What the hero sees and remembers. */
#pragma once

#include "rules2/game.h"

void look_cast_sight(Game *game);
/* Settles what the player is shown for the next choice: the cells, which are remembered, the
 * monsters, and which of those will strike. */
void look_around(Game *game);
/* The hero remembers all the ground that is in play, and its items, without seeing them. */
void look_learn_ground(Game *game);
