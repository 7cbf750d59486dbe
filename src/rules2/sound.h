/* Noise. It carries a known number of steps, through walls too. */
#pragma once

#include "rules2/game.h"

#define BLOW_NOISE 3
#define CRASH_NOISE 4
#define BELL_NOISE 9

/* Sleepers in earshot wake, and all who do not see the hero walk to where it was. `maker` may be
 * NULL, and does not heed it. */
void sound_make(Game *game, Point at, int32_t radius, const Actor *maker);
/* Staggers all within `radius` but the ringer, and calls the rest. */
void sound_ring(Game *game, Point at, int32_t radius, const Actor *ringer);
