/* What the player saw happen. narrate.c has the words for it. */
#pragma once

#include "base/geometry.h"
#include "rules1/kinds.h"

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
    NEWS_HURT,    /* who, harm */
    NEWS_DEATH,   /* who, harm */
    NEWS_BLOCK,   /* who */
    NEWS_NOTICE,  /* who begins to hunt */
    NEWS_WIND_UP, /* who, harm.attack */
    NEWS_MISS,    /* who, harm.attack */
    NEWS_SHOVE,   /* who is shoved */
    NEWS_PULL,    /* who is pulled */
    NEWS_SPLIT,   /* who */
    NEWS_APPEAR,  /* who */
    NEWS_STEAL,   /* who, item */
    NEWS_PICK_UP, /* item */
    NEWS_USE,     /* item */
    NEWS_HEAL,    /* amount */
    NEWS_UPGRADE, /* upgrade */
    NEWS_ARRIVE,
    NEWS_GOAL_SEEN,
    NEWS_BELL_CHAINED,
    NEWS_BELL_FREED,
    NEWS_CANDLE_LOW,
    NEWS_CANDLE_OUT,
    NEWS_EYE_SHUT,
    NEWS_WIN
} NewsKind;

typedef struct {
    NewsKind kind;
    Species who;
    Harm harm;
    Item item;
    Upgrade upgrade;
    int32_t amount;
    Point from, at; /* they differ only for something thrown */
} News;
