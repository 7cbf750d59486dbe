/* One game's step, and the look after it. These go between entering and leaving. */
#pragma once

#include "api/game.h"

/* Where an observation goes. Each may be NULL. */
typedef struct {
    int32_t radius;
    uint8_t *grid;
    int32_t *stats;
    int8_t *mask;
} Places;

/* Takes one of OBX_ACTIONS. A refusal has no message, since a batch has no use for one. */
ObxResult play_step(ObxGame *game, int32_t number);
void play_observe(ObxGame *game, const Places *places);
