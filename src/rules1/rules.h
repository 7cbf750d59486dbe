/* Every number of play. */
#pragma once

#include "gen/generate.h"
#include "rules1/kinds.h"

#define DUNGEON_DEPTH 8
#define SPECIES_ATTACKS 4

typedef enum {
    TRAIT_FLANKS = 1 << 0,   /* spreads round its prey, and bites harder from two sides */
    TRAIT_SHY = 1 << 1,      /* keeps its distance */
    TRAIT_SLOW = 1 << 2,     /* steps every other turn */
    TRAIT_HEAVY = 1 << 3,    /* a shove moves it half as far */
    TRAIT_VOLATILE = 1 << 4, /* any hurt lights its fuse */
    TRAIT_THIEF = 1 << 5,
    TRAIT_SHIELDED = 1 << 6,
    TRAIT_SPLITS = 1 << 7,
    TRAIT_CONJURED = 1 << 8, /* never loses the trail, and is worth nothing */
    TRAIT_GUARDIAN = 1 << 9
} Trait;

typedef struct {
    int32_t health;
    int32_t blow; /* unannounced, from the next cell; 0 if it has none */
    uint32_t traits;
    int32_t patience;                /* turns that it sleeps on with the player near */
    Attack attacks[SPECIES_ATTACKS]; /* in order of preference */
    int32_t first_tier;              /* 0 if it is never placed at random */
    int32_t cost, group;             /* of one, and how many come together */
} SpeciesRule;

typedef enum {
    SHAPE_NONE,
    SHAPE_LINE,  /* in one of the eight directions, as far as `far` */
    SHAPE_ARC,   /* the three cells in front */
    SHAPE_BURST, /* the eight cells around */
    SHAPE_CROSS, /* the target and the four cells beside it */
    SHAPE_RING,  /* the cells two away */
    SHAPE_STAR   /* lines in all eight directions */
} Shape;

typedef struct {
    Shape shape;
    int32_t damage;
    int32_t near, far; /* how far away the player must be */
    int32_t rest;      /* turns spent recovering */
    int32_t cooldown;  /* turns before another attack that has a cooldown */
} AttackRule;

typedef struct {
    int32_t power;
    int32_t radius;
    int32_t frequency;
    bool aimed;
} ItemRule;

typedef struct {
    const char *name;
    Style style;
    Size size;
    int32_t threat, items;                /* monster costs and items per thousand floor cells */
    int32_t grass, pools, chasms, spikes; /* patches */
} TierRule;

typedef struct {
    int32_t sleeper_factor; /* of a blow on a sleeper */
    int32_t stir_distance, notice_distance, noise_distance, trail_turns;
    int32_t shove_distance, shove_cooldown, crash_damage, crash_reel;
    int32_t dash_distance, dash_cooldown;
    int32_t throw_distance;
    int32_t fire_turns;
    int32_t descent_healing;
    int32_t candle_turns, candle_warning;
    int32_t hush_interval, hush_growth; /* dark turns to the next one, and to one more health */
    int32_t echo_limit;
    int32_t tiers_per_health; /* monsters gain one health this many tiers down */
    int32_t guardian_health_per_level, guardian_leash;
    int32_t wandering_percent;
    Item kit[3];          /* what the player starts with */
    Upgrade last_upgrade; /* later ones are never offered */
    int32_t terrain_power[TERRAIN_COUNT];
    int32_t upgrade_power[UPGRADE_COUNT];
    SpeciesRule species[SPECIES_COUNT];
    AttackRule attacks[ATTACK_COUNT];
    ItemRule items[ITEM_COUNT];
    TierRule tiers[DUNGEON_DEPTH];
} Rules;

const Rules *r1_rules(void);
