#include "replay/solver/exact.h"

#include <stdlib.h>

#include "base/memory.h"

static size_t bucket_for(int32_t turns, bool has_free_action) {
    return 2 * (size_t)turns + has_free_action;
}

static void enqueue(Exact *exact, size_t index, int32_t node) {
    exact->buckets =
        memory_reserve(exact->buckets, &exact->bucket_capacity, index + 1, sizeof(Bucket));
    while (exact->bucket_count <= index) {
        exact->buckets[exact->bucket_count++] = (Bucket){0};
    }
    Bucket *bucket = &exact->buckets[index];
    bucket->nodes =
        memory_reserve(bucket->nodes, &bucket->capacity, bucket->count + 1, sizeof node);
    bucket->nodes[bucket->count++] = node;
}

Exact exact_new(Problem *problem) {
    Exact exact = {.tree = problem_new_tree(problem), .ceiling = SIZE_MAX};
    int32_t least = problem->oracle->judge(problem->insight, problem->start).least_turns;
    if (least != TURNS_NEVER) {
        exact.current = bucket_for(least, false);
        enqueue(&exact, exact.current, TREE_ROOT);
    }
    return exact;
}

void exact_free(Exact *exact) {
    for (size_t i = 0; i < exact->bucket_count; i++) {
        free(exact->buckets[i].nodes);
    }
    free(exact->buckets);
    tree_free(&exact->tree);
}

void exact_must_beat(Exact *exact, const Plan *plan, int32_t turns) {
    exact->ceiling = bucket_for(turns, plan->count > (size_t)turns);
}

static void consider(Exact *exact, int32_t parent, Action action, const Trial *trial) {
    Tree *tree = &exact->tree;
    size_t index = bucket_for(trial->turns + trial->prospect.least_turns,
                              tree->nodes[parent].length + 1 > trial->turns);
    index = index > exact->current ? index : exact->current;
    if (index >= exact->ceiling) {
        return;
    }
    int32_t twin = tree_find(tree, trial->key);
    if (twin == NODE_NONE || tree->nodes[twin].turns > trial->turns) {
        enqueue(exact, index, tree_add(tree, parent, action, trial->key, trial->turns));
    }
}

/* True if an action wins. Any win takes another turn, so no bucket to come has a shorter one. */
static bool expand(Exact *exact, Problem *problem, int32_t node, Plan *plan) {
    Action actions[EVERY_ACTION_LIMIT];
    const void *game = tree_game(&exact->tree, node);
    int32_t count = problem->oracle->every_action(game, actions);
    exact->tried += count;
    bool is_won = false;
    /* Backwards, so that the plainest actions, which are listed first, are taken up first. */
    for (int32_t i = count - 1; i >= 0; i--) {
        Trial trial = problem_try(problem, game, actions[i]);
        if (trial.is_won) {
            tree_plan(&exact->tree, node, actions[i], plan);
            is_won = true;
        } else if (trial.goes_on) {
            consider(exact, node, actions[i], &trial);
        }
    }
    return is_won;
}

ExactResult exact_run(Exact *exact, Problem *problem, int64_t states, Plan *plan) {
    int64_t until =
        problem->tried + states < problem->limit ? problem->tried + states : problem->limit;
    while (exact->current < exact->bucket_count && exact->current < exact->ceiling) {
        Bucket *bucket = &exact->buckets[exact->current];
        if (bucket->count == 0) {
            exact->current++;
            continue;
        }
        if (problem->tried >= until) {
            return EXACT_PAUSED;
        }
        /* The latest first, since its ancestors are at hand. */
        int32_t node = bucket->nodes[--bucket->count];
        bool is_outdone = tree_find(&exact->tree, exact->tree.nodes[node].key) != node;
        if (!is_outdone && expand(exact, problem, node, plan)) {
            return EXACT_WON;
        }
    }
    return EXACT_EXHAUSTED;
}
