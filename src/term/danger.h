/* Whether a turn has shown the player something that they should see before their next key. */
#pragma once

#include "rules/percept.h"

typedef struct {
    int32_t serial;
    bool is_hunting, is_winding_up;
} Menace;

/* What threatens at one moment. */
typedef struct {
    GameStatus status;
    int32_t depth, health;
    int32_t damage_here, damage_near; /* marked on the player's cell, and within a step of it */
    bool is_wax_low;
    int32_t menace_count;
    Menace menaces[SIGHTING_LIMIT];
} Danger;

void danger_assess(Danger *danger, const Percept *percept);
bool danger_is_new(const Danger *before, const Danger *after);
