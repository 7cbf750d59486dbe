/* The candle, which is the run's clock, and the gloom that is the price of doing without it. */
#pragma once

#include "rules2/game.h"

#define LOW_WAX 60

/* Or takes it away. The candle goes out when none is left. */
void candle_add_wax(Game *game, int32_t amount);
/* `saying` tells why. */
void candle_put_out(Game *game, Saying saying);
/* One turn's burning, or one turn's gloom. */
void candle_burn(Game *game);
