/* The vocabulary in which items, moves, gifts, attacks and fixtures say what they do. */
#pragma once

#include <stdint.h>

#define EFFECT_LIMIT 3

typedef enum {
    EFFECT_NONE,
    /* On each creature in the area, but for whoever causes it. */
    EFFECT_HURT,    /* for `amount` */
    EFFECT_STAGGER, /* for `amount` turns */
    EFFECT_PUSH,    /* `amount` cells away */
    EFFECT_PULL,
    EFFECT_SWAP,
    EFFECT_SLEEP,
    EFFECT_IGNITE, /* fire springs up under it for `amount` turns */
    EFFECT_BAFFLE, /* it loses the hero's trail */
    /* On each cell in the area. */
    EFFECT_LAY,   /* the ground `what`; for `amount` turns, if that is not 0 */
    EFFECT_KNOCK, /* a fixture answers as if struck */
    /* Once, at the area's centre. */
    EFFECT_NOISE,  /* heard `amount` cells away */
    EFFECT_RING,   /* staggers within `amount` cells, and calls the rest */
    EFFECT_SUMMON, /* `amount` monsters of the species `what` */
    EFFECT_DROP,   /* the item `what` */
    EFFECT_HEAL,
    EFFECT_WAX,
    EFFECT_READY,    /* the hero's moves */
    EFFECT_DARKEN,   /* every lamp and the candle go out */
    EFFECT_BRIGHTEN, /* every sconce and brazier is lit */
    EFFECT_KIND_COUNT
} EffectKind;

typedef enum {
    AREA_TARGET, /* within `radius` of the target */
    AREA_HERO,   /* within `radius` of the hero */
    AREA_ORIGIN, /* within `radius` of where its cause stood */
    AREA_CROSS,  /* the target and the four cells beside it, but for the origin */
    AREA_FLANKS, /* the cells beside the hero, but for the target */
    AREA_LINE,   /* from next to the origin up to the target */
    AREA_BEYOND, /* three cells wide and `radius` long, behind the target */
    AREA_MARKED  /* the cells that an attack has marked */
} Area;

typedef struct {
    EffectKind kind;
    int32_t amount;
    Area area;
    int32_t radius;
    int32_t what;
} Effect;
