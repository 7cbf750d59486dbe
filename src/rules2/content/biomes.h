/* The biomes: how their floors are laid out, and the small problems that their rooms pose. */
#pragma once

#include "rules/thing.h"
#include "rules2/content/species.h"

#define BIOME_PLANS 3
#define BIOME_OUTLINES 3
#define BIOME_SCENES 10
#define SCENE_FEATURES 3
#define SCENE_SPECIES 3

typedef enum {
    BIOME_NONE,
    BIOME_CISTERNS,
    BIOME_CHANDLERY,
    BIOME_OSSUARY,
    BIOME_FOUNDRY,
    BIOME_BELFRY, /* drawn, not laid out; the others come before it */
    BIOME_COUNT
} Biome;

typedef enum {
    OUTLINE_HALL,
    OUTLINE_ROUND,
    OUTLINE_CROSS,
    OUTLINE_CAVE,
    OUTLINE_PILLARED,
    OUTLINE_NICHED
} Outline;

typedef enum {
    PATTERN_NONE,
    PATTERN_SCATTER, /* `count` single cells */
    PATTERN_POOL,    /* a blob of about `count` cells */
    PATTERN_CHANNEL, /* a band `count` wide from wall to wall, with a bridge */
    PATTERN_RACE,    /* a current from wall to wall, which ends in a chasm */
    PATTERN_ROWS,    /* `count` short rows */
    PATTERN_TRACK,   /* `count` tracks of a swinging bell */
    PATTERN_MIDDLE   /* one cell near the middle */
} Pattern;

typedef struct {
    Pattern pattern;
    int32_t ground;
    int32_t count;
} Feature;

/* Ground, and monsters that help each other on it. They are added in turn while the budget lasts.
 */
typedef struct {
    int32_t first_tier;
    Species species[SCENE_SPECIES];
    Feature features[SCENE_FEATURES];
} Scene;

typedef struct {
    Lore lore;
    const char *text;
    const char *title;
    /* Three rows of three: S the start, E the stairs, V the vault, r another room, . rock. */
    const char *plans[BIOME_PLANS];
    Outline outlines[BIOME_OUTLINES];
    int32_t door_percent; /* the other ways between rooms are open, and wide */
    int32_t lit_percent;  /* of its sconces */
    int32_t dimness;      /* cells off the candle's radius */
    Scene scenes[BIOME_SCENES];
} BiomeRule;

extern const BiomeRule biome_rules[BIOME_COUNT];
