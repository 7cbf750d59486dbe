/* The heroes, and the two moves that each has. */
#pragma once

#include "rules/percept.h"
#include "rules2/content/effects.h"
#include "rules2/content/items.h"

#define HERO_BLOW 2
#define PACK_SIZE 4

typedef enum {
    MOVE_NONE,
    MOVE_SHOVE,
    MOVE_DASH,
    MOVE_FLARE,
    MOVE_SEAL,
    MOVE_PULL,
    MOVE_SWING,
    MOVE_COUNT
} Move;

/* What a move's direction must lead to, within its reach and in sight. */
typedef enum {
    SEEKS_MONSTER, /* the first one, or a fixture */
    SEEKS_ROOM,    /* a cell to leap to */
    SEEKS_EITHER,
    SEEKS_END /* the last open cell, or a fixture, whoever stands between */
} Seek;

typedef struct {
    Lore lore;
    const char *text;
    Seek seeks;
    int32_t reach;
    int32_t cooldown;
    int32_t wax; /* a move that costs any needs a lit candle */
    Effect effects[EFFECT_LIMIT];
} MoveRule;

typedef enum {
    HERO_NONE,
    HERO_RINGER,
    HERO_CHANDLER,
    HERO_ROPEWALKER,
    HERO_COUNT
} Hero;

typedef struct {
    Lore lore;
    const char *text;
    int32_t health, wax;
    Move moves[HERO_MOVES];
    Item kit[PACK_SIZE];
    int32_t wax_per_kill;
} HeroRule;

extern const MoveRule move_rules[MOVE_COUNT];
extern const HeroRule hero_rules[HERO_COUNT];
