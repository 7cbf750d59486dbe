/* What the player saw happen. The rules say nothing in words; the view does. */
#pragma once

#include "base/geometry.h"
#include "game/kinds.h"

typedef enum {
    HARM_BLOW,
    HARM_ATTACK,
    HARM_KNIFE,
    HARM_CRASH,
    HARM_FIRE,
    HARM_SPIKES,
    HARM_FALL,
    HARM_WATER
} HarmKind;

typedef struct {
    HarmKind kind;
    Species by;    /* of a blow or an attack */
    Attack attack; /* if it is one */
    int32_t amount;
} Harm;

typedef enum {
    EVENT_HURT,    /* who, harm */
    EVENT_DEATH,   /* who, harm */
    EVENT_BLOCK,   /* who */
    EVENT_NOTICE,  /* who begins to hunt */
    EVENT_WIND_UP, /* who, harm.attack */
    EVENT_MISS,    /* who, harm.attack */
    EVENT_SHOVE,   /* who is shoved */
    EVENT_PULL,    /* who is pulled */
    EVENT_SPLIT,   /* who */
    EVENT_APPEAR,  /* who */
    EVENT_STEAL,   /* who, item */
    EVENT_PICK_UP, /* item */
    EVENT_USE,     /* item */
    EVENT_HEAL,    /* amount */
    EVENT_UPGRADE, /* upgrade */
    EVENT_ARRIVE,
    EVENT_GOAL_SEEN,
    EVENT_BELL_CHAINED,
    EVENT_BELL_FREED,
    EVENT_CANDLE_LOW,
    EVENT_CANDLE_OUT,
    EVENT_EYE_SHUT,
    EVENT_WIN
} EventKind;

typedef struct {
    EventKind kind;
    Species who;
    Harm harm;
    Item item;
    Upgrade upgrade;
    int32_t amount;
} Event;
