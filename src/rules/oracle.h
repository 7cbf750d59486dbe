/* What a solver needs of a rule set. Unlike a Percept, it knows everything. */
#pragma once

#include "rules/action.h"

#define EVERY_ACTION_LIMIT 1024
#define TURNS_NEVER INT32_MAX

/* How a game that is still being played stands. */
typedef struct {
    /* No win takes fewer turns from here. At least 1; TURNS_NEVER only if there can be none. */
    int32_t least_turns;

    /* The rest are guesses, to compare moments on one level. */
    int64_t way_left; /* about 8 for each turn that the level will still take */
    int32_t strength; /* about 4 for each point of health in hand */
    uint64_t niche;   /* the same for moments that differ only in details */
} Prospect;

typedef struct {
    /* Studies the quest of a game at its start. The rest take what this returns, and any later
     * moment of that game. */
    void *(*open)(const void *game);
    void (*close)(void *self);
    /* Leaves out what cannot matter to winning, such as the turn and the score. */
    uint64_t (*key)(const void *self, const void *game);
    /* Whether games with one key always have the same future. If not, a search proves nothing. */
    bool (*has_whole_keys)(const void *self);
    Prospect (*judge)(void *self, const void *game);
    /* As `legal_actions`, but with an aimed item listed for every cell that it can be used on. */
    int32_t (*every_action)(const void *game, Action actions[EVERY_ACTION_LIMIT]);
} Oracle;
