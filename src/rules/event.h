/* What the player saw happen, and where. The rule set has the words for it. */
#pragma once

#include "base/geometry.h"
#include "rules/thing.h"

#define EVENT_LIMIT 96

/* How it would be drawn. */
typedef enum {
    EVENT_NOTE,    /* words alone, about `at` */
    EVENT_HURT,    /* `thing`, at `at`, loses `amount` */
    EVENT_DEATH,   /* of `thing`, at `at` */
    EVENT_MISSILE, /* `thing` (id 0: a shot) flies from `from` to `at` */
    EVENT_RUSH,    /* `thing` charges, dashes or is thrown from `from` to `at` */
    EVENT_BLAST,   /* strikes the cells within `amount` of `at` */
    EVENT_RING,    /* a bell at `at` staggers within `amount` */
    EVENT_NOISE,   /* at `at`, heard within `amount` */
    EVENT_GAIN,    /* `thing` is picked up or given */
    EVENT_ARRIVE   /* on a level, at `at` */
} EventKind;

typedef struct {
    EventKind kind;
    Thing thing; /* the hero is a THING_HERO */
    Point from, at;
    int32_t amount;
} Event;

/* How a message should strike its reader. */
typedef enum {
    TONE_PLAIN,
    TONE_FAINT,
    TONE_GOOD,
    TONE_WARNING,
    TONE_BAD,
    TONE_TITLE
} Tone;
