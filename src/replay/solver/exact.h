/* A* over every legal action. It takes states in the order of the fewest turns that a win through
 * them could take, so its first win is the shortest. It can be paused and taken up again. */
#pragma once

#include "replay/solver/problem.h"

typedef struct {
    int32_t *nodes;
    size_t count, capacity;
} Bucket;

typedef struct {
    Tree tree;
    Bucket *buckets; /* two for each number of turns: those with no free action come first */
    size_t bucket_count, bucket_capacity, current;
    size_t ceiling; /* no bucket from here on is of interest */
    int64_t tried;
} Exact;

typedef enum {
    EXACT_PAUSED,
    EXACT_WON,
    EXACT_EXHAUSTED /* there is no win, or none better than the one that it was told of */
} ExactResult;

Exact exact_new(Problem *problem);
void exact_free(Exact *exact);
/* From now on it looks only for a better win than this one. */
void exact_must_beat(Exact *exact, const Plan *plan, int32_t turns);
/* Tries about so many more states. Sets the plan if it wins. */
ExactResult exact_run(Exact *exact, Problem *problem, int64_t states, Plan *plan);

/* No win takes fewer. */
static inline int32_t exact_least_turns(const Exact *exact) {
    return (int32_t)(exact->current / 2);
}
