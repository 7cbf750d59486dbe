/* What an action would do, as far as the player can know. */
#pragma once

#include "rules/percept.h"

#define PREVIEW_NOISE_LIMIT 8

/* Of a monster in sight that the action changes, before it or any other answers. */
typedef struct {
    int32_t serial, species;
    Point from, to;
    int32_t damage;
    bool dies;
    const char *note;      /* what else it does, or NULL: "reels", "sleeps", "wakes" */
    int32_t ground_damage; /* what the ground under it then does, once it has answered */
} Fate;

typedef struct {
    Point at;
    int32_t ground;
} GroundChange;

typedef struct {
    Point at;
    int32_t radius; /* in steps, through walls */
} Noise;

typedef struct {
    /* It runs into `unseen`, which is drawn as `?`. The rest holds only up to that moment. */
    bool is_cut_short;
    Point unseen;
    Point hero_at;
    int32_t harm; /* the health that it costs the player; 0 if it is cut short */
    int32_t fate_count, change_count, noise_count;
    Fate fates[SIGHTING_LIMIT];
    GroundChange changes[PERCEPT_CELL_LIMIT];
    Noise noises[PREVIEW_NOISE_LIMIT];
} Preview;
