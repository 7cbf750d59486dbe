/* A recorded run, as the lists and the book know it. */
#pragma once

#include <stddef.h>
#include <time.h>

#include "rules/thing.h"

typedef enum {
    RUN_UNFINISHED,
    RUN_DEAD,
    RUN_WON,
    RUN_DAMAGED
} RunResult;

/* A thing that a run met. */
typedef struct {
    Thing thing;
    int32_t
        count;    /* of a monster's deaths, an item's or a move's uses; 1 for a gift that is held */
    int32_t harm; /* that it did to the hero */
} Encounter;

typedef struct {
    char *path;
    struct timespec changed;
    int64_t size;

    RunResult result;
    int32_t depth;
    int64_t turn, score;
    bool is_taken_over;
    char story[160]; /* how it ended, or what is wrong with it */

    /* The rest is known once it has been replayed. */
    bool is_read;
    int32_t rules, hero, hour;
    uint64_t seed;
    bool is_dungeon;     /* the generated one, played in earnest */
    int32_t fingerprint; /* of its quest; 0 if that was played with another hero or Hour */
    char quest[64];      /* its title, if it is one; safe to show */
    Thing killer;
    Encounter *encounters;
    size_t encounter_count;
} Run;

typedef struct {
    Run *runs; /* latest first */
    size_t count;
} Runs;

/* Whether it may hold a record under those rules. */
static inline bool run_counts(const Run *run, int32_t rules) {
    return run->is_read && run->result != RUN_DAMAGED && run->rules == rules && run->is_dungeon &&
           !run->is_taken_over;
}
