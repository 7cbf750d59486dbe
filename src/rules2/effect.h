/* Carries out the effects that the tables describe. */
#pragma once

#include "rules2/game.h"

typedef struct {
    Actor *source; /* who is spared */
    Point origin;  /* where the source stood when it began */
    Point target;
    Direction direction; /* in which it travels */
    Cause cause;
    const Patch *marked; /* round the origin, for AREA_MARKED */
} Aim;

void effect_apply_all(Game *game, const Effect effects[EFFECT_LIMIT], Aim aim);
