/* Chooses the steps of `goto`, `run`, `explore` and `stairs`, and knows when to stop. It goes only
 * by what the player knows. */
#pragma once

#include "rules2/game.h"

/* False when the journey is over. */
bool journey_next(const Game *game, Travel *travel, Action *step);
