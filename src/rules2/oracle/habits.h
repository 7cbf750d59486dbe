/* What the things of a quest could ever do that bears on how fast the hero travels, and on what a
 * state's key must hold. It is read from their rows, and errs towards "they could". */
#pragma once

#include "rules2/game.h"

typedef struct {
    int32_t leap;        /* the cells that a move of the hero's covers; 1 if none covers more */
    int32_t leap_slot;   /* of that move */
    int32_t leap_period; /* the fewest turns from one such move to the next */
    bool cuts_corners;   /* that move can */
    bool readies;        /* something ends the wait for a move */
    bool drifts;         /* a current may add a cell a turn */
    bool is_thrown;      /* something may move the hero any distance, though over no chasm */
    bool teleports;      /* or over anything at all */
    bool keeps_time;     /* something goes by the number of the turn */
} Habits;

Habits habits_of(const Game *game);
/* The fewest turns in which the hero can go so many cells, with that long to wait for the leap. */
int32_t habits_least_turns(const Habits *habits, int32_t cells, int32_t wait);
/* The same, if nothing but the hero's own steps and leaps play a part. */
int32_t habits_usual_turns(const Habits *habits, int32_t cells, int32_t wait);
