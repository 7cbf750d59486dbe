/* A beam search, level by level: after each action it keeps only the states that look best. It
 * finds long wins quickly, and proves nothing. */
#pragma once

#include "replay/solver/problem.h"

typedef struct {
    int32_t width;   /* the most states that it keeps; it starts each level with fewer */
    int32_t caution; /* the weight of strength against haste */
    bool aims_anywhere;
} Guidance;

/* True if it won, and then sets the plan. Otherwise raises `deepest` to the level that it reached.
 */
bool guided_run(Problem *problem, Guidance guidance, Plan *plan, int32_t *deepest);
