/* What the two searches share: the game to be won, and the count of states that they may try. */
#pragma once

#include "replay/solver/tree.h"

typedef struct {
    const RuleSet *rules;
    const Oracle *oracle;
    void *insight; /* the oracle's */
    const void *start;
    int32_t level_count;
    const char *name; /* for the line of progress */
    int64_t tried, limit;
    void *child; /* the latest state tried */
} Problem;

/* What came of trying an action. The key and the prospect are set only if the game goes on. */
typedef struct {
    bool is_won;
    bool goes_on; /* and may yet be won */
    int32_t turns, depth;
    uint64_t key;
    Prospect prospect;
} Trial;

Trial problem_try(Problem *problem, const void *game, Action action);

static inline Tree problem_new_tree(const Problem *problem) {
    return tree_new(problem->rules, problem->start,
                    problem->oracle->key(problem->insight, problem->start));
}
