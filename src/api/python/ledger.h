/* For the Python package alone: what the vector environment keeps of each episode. The same work in
 * numpy takes a tenth of a step's time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

/* ledger.py declares it too, and owns the arrays, which have a place for each game. */
typedef struct {
    size_t game_count, stat_count, status_at, score_at, action_count;
    int64_t step_limit;
    int32_t *orders, *scores;
    int64_t *steps; /* taken in this episode; -1 if the next order starts a new one */
    double *rewards;
    bool *terminated, *truncated;
    int64_t *ended; /* the games whose episodes have just ended */
} Ledger;

/* Makes each game's order its action, or OBX_RESET. Gives the first game whose action does not
 * exist, or -1. */
int64_t obx_python_order(const Ledger *ledger, const int64_t *actions);
/* Reads the stats after the orders are carried out. Gives the length of `ended`. */
size_t obx_python_settle(const Ledger *ledger, const int32_t *stats);

#pragma GCC visibility pop
