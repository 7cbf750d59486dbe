/* Fire: it burns whoever stands in it, spreads to grass and doors, and dies down. */
#pragma once

#include "rules1/game.h"

/* Does nothing on ground that cannot burn. */
void r1_fire_light(Game *game, Point p);
void r1_fire_burn_creatures(Game *game);
void r1_fire_spread(Game *game);
