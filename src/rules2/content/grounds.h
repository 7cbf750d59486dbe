/* What a cell can be. */
#pragma once

#include "rules/thing.h"
#include "rules2/content/effects.h"

#define BRIGHTEST_GLOW 5

/* After the four that every rule set has. */
enum {
    GROUND_DOOR = GROUND_FLOOR + 1,
    GROUND_DOORWAY,
    GROUND_WATER,
    GROUND_CURRENT_N,
    GROUND_CURRENT_E,
    GROUND_CURRENT_S,
    GROUND_CURRENT_W,
    GROUND_SLUICE,
    GROUND_OIL,
    GROUND_VAT,
    GROUND_RACK,
    GROUND_FIRE,
    GROUND_SMOKE,
    GROUND_BONES,
    GROUND_NICHE,
    GROUND_SPIKES,
    GROUND_CHASM,
    GROUND_MOULD,
    GROUND_SWING,
    GROUND_HANGING_BELL,
    GROUND_SCONCE,
    GROUND_LIT_SCONCE,
    GROUND_BRAZIER,
    GROUND_LIT_BRAZIER,
    GROUND_LAMP,
    GROUND_SHRINE,
    GROUND_ALTAR,
    GROUND_STAIRS,
    GROUND_BELL,
    GROUND_LOCK,
    GROUND_SIGN,
    GROUND_SWINGING_BELL, /* from here on they only come about in play */
    GROUND_RINGING_BELL,
    GROUND_COUNT
};

typedef enum {
    IS_OPAQUE = 1 << 0,
    IS_WET = 1 << 1,
    IS_SLICK = 1 << 2,     /* what is thrown onto it slides on */
    IS_HIDING = 1 << 3,    /* whoever stands in it is seen only from the next cell */
    IS_SHUNNED = 1 << 4,   /* monsters walk round it */
    IS_COVERABLE = 1 << 5, /* other ground can be spilt over it */
    IS_GOAL = 1 << 6
} GroundTrait;

typedef enum {
    RHYTHM_ALWAYS,
    RHYTHM_POUR, /* every fourth turn */
    RHYTHM_SWING /* to and fro along four cells */
} Rhythm;

typedef struct {
    Lore lore;
    const char *text;
    uint32_t traits;
    int32_t harm; /* to whoever is on it when blows land */
    Rhythm rhythm;
    const char *harm_verb; /* "Fire burns" */
    const char *death;     /* "burned to death" */
    int32_t noise;         /* of a step onto it */
    int32_t trodden;       /* what such a step turns it into */
    int32_t spent;         /* what it turns into once it has hurt, or been struck */
    int32_t lasts, fades_to;
    int32_t burn_turns; /* 0 if it does not burn */
    int32_t kindled;    /* what a flame turns it into */
    int32_t darkened;
    int32_t glow;    /* the radius of its light */
    int32_t price;   /* in wax, of the gifts that it offers */
    int32_t offers;  /* how many */
    int32_t healing; /* that comes with the gift */
    Effect struck[EFFECT_LIMIT];
} GroundRule;

extern const GroundRule ground_rules[GROUND_COUNT];

static inline bool ground_is(int32_t ground, uint32_t traits) {
    return ground_rules[ground].traits & traits;
}

static inline bool ground_is_solid(int32_t ground) {
    return ground_rules[ground].lore.flags & LORE_SOLID;
}

/* Solid, and with something to do when it is struck or lit. */
static inline bool ground_is_fixture(int32_t ground) {
    return ground_rules[ground].struck[0].kind != EFFECT_NONE || ground_rules[ground].kindled;
}

static inline bool ground_is_current(int32_t ground) {
    return ground >= GROUND_CURRENT_N && ground <= GROUND_CURRENT_W;
}
