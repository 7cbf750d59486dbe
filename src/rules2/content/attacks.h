/* Heavy attacks. Each marks its cells a turn ahead, and hits whoever is on them then. */
#pragma once

#include <stdbool.h>

#include "rules2/content/effects.h"

typedef enum {
    ATTACK_NONE,
    ATTACK_ARROW,
    ATTACK_CHARGE,
    ATTACK_BLAST,
    ATTACK_ALARM,
    ATTACK_THRUST,
    ATTACK_FEINT,
    ATTACK_DRAG,
    ATTACK_GAFF,
    ATTACK_SPOUT,
    ATTACK_OIL,
    ATTACK_STAFF,
    ATTACK_SONG,
    ATTACK_SMASH,
    ATTACK_CHAIN,
    ATTACK_CENSER,
    ATTACK_GUST,
    ATTACK_FLAIL,
    ATTACK_COALS,
    ATTACK_NET,
    ATTACK_MUSTER,
    ATTACK_HATCH,
    ATTACK_QUAKE,
    ATTACK_KNELL,
    ATTACK_PYRE,
    ATTACK_SCYTHE,
    ATTACK_COUNT
} Attack;

typedef enum {
    SHAPE_NONE,  /* it marks nothing */
    SHAPE_LINE,  /* in one of the eight directions, up to a wall */
    SHAPE_RUSH,  /* the same along the ground; the attacker runs it */
    SHAPE_FAN,   /* three lines, side by side */
    SHAPE_BURST, /* the eight cells round the attacker */
    SHAPE_RING,  /* the cells two away from the attacker */
    SHAPE_STAR,  /* lines in all eight directions */
    SHAPE_CROSS, /* the target and the four cells beside it */
    SHAPE_HALO,  /* the eight cells round the target */
    SHAPE_CHAIN  /* the cells between the attacker and its partner */
} Shape;

typedef struct {
    const char *intent;  /* one word */
    const char *plan;    /* about three */
    const char *wind_up; /* "draws its bow" */
    const char *hit;     /* "An arrow hits" */
    Shape shape;
    int32_t damage;
    int32_t near, far; /* how far away its target must be; a line is `far` long */
    int32_t rest;      /* turns spent recovering */
    int32_t cooldown;  /* turns before the next heavy attack */
    Effect effects[EFFECT_LIMIT];
} AttackRule;

extern const AttackRule attack_rules[ATTACK_COUNT];
