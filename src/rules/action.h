/* One step of a game: what a line of a recording holds. */
#pragma once

#include "base/geometry.h"
#include "rules/thing.h"

typedef enum {
    ACTION_MOVE, /* direction; strikes what stands there */
    ACTION_WAIT,
    ACTION_HERO_MOVE, /* thing: the move; direction */
    ACTION_USE,       /* thing: the item; target, if it is aimed */
    ACTION_DESCEND,   /* thing: a gift, or id 0 for the first on offer */
    ACTION_PLACE,     /* thing, target, and mood for a monster */
    ACTION_GIVE,      /* thing: an item or a gift */
    ACTION_SNUFF,
    ACTION_LIGHT,
    ACTION_TAKE, /* thing: a gift on offer away from the stairs, or id 0 for the first */
    ACTION_SWAP, /* thing: the item to leave for the one underfoot */
    ACTION_KIND_COUNT
} ActionKind;

/* The fields that its kind does not use are 0. */
typedef struct {
    ActionKind kind;
    Direction direction;
    Point target;
    Thing thing;
    Mood mood;
    int32_t padding; /* to 32 bytes: it is passed on many times a step, and 28 copy slowly */
} Action;
