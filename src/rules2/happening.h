/* An event, with what the narrator needs to put it in words. */
#pragma once

#include "rules/event.h"

typedef enum {
    CAUSE_BLOW,
    CAUSE_ATTACK, /* `id` is the attack */
    CAUSE_GROUND, /* the ground */
    CAUSE_CRASH,
    CAUSE_THING,  /* an item, move or gift of the hero's: `thing` */
    CAUSE_ELEMENT /* being in water, or out of it */
} CauseKind;

typedef struct {
    CauseKind kind;
    int32_t species; /* of whoever dealt it, if anyone did */
    int32_t id;
    Thing thing;
} Cause;

typedef enum {
    SAY_NOTHING,
    SAY_HURT,
    SAY_DEATH,
    SAY_BLOCK,
    SAY_NOTICE,
    SAY_WAKE,
    SAY_WIND_UP,
    SAY_BURST,
    SAY_STAGGER,
    SAY_STEADY,
    SAY_THROWN,
    SAY_STANDS,
    SAY_HURT_UNSEEN,
    SAY_SLEEP,
    SAY_BAFFLE,
    SAY_SPLIT,
    SAY_APPEAR,
    SAY_BECOME,
    SAY_RING,
    SAY_KINDLE,
    SAY_SPILL,
    SAY_PICK_UP,
    SAY_PACK_FULL,
    SAY_USE,
    SAY_HEAL,
    SAY_WAX,
    SAY_DRINK,
    SAY_GIFT,
    SAY_OFFER,
    SAY_SNUFF,
    SAY_DOUSED,
    SAY_LIGHT,
    SAY_CANDLE_SHRINKS,
    SAY_CANDLE_OUT,
    SAY_GLOOM,
    SAY_HUSH,
    SAY_ARRIVE,
    SAY_FALL,
    SAY_WAY_SEEN,
    SAY_CHAINED,
    SAY_UNCHAINED,
    SAY_KEY,
    SAY_UNLOCK,
    SAY_SIGN,
    SAY_WIN,
    SAY_COUNT
} Saying;

typedef struct {
    Event event; /* in the level's coordinates */
    Saying saying;
    Cause cause;
} Happening;
