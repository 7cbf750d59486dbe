/* The states that a search has reached. A game is too large to keep for each, so a state is its
 * parent and an action, and is played again from the nearest ancestor that is at hand. */
#pragma once

#include "rules/rule_set.h"

#define NODE_NONE (-1)
#define TREE_ROOT 0
#define TREE_SLOTS 256

typedef struct {
    uint64_t key;
    int32_t parent;
    int32_t length, turns; /* since the root; some actions take no turn */
    Point target;
    uint8_t kind, direction, thing_kind, thing_id;
} Node;

/* Starts as {0}. */
typedef struct {
    Action *actions;
    size_t count, capacity;
} Plan;

typedef struct {
    const RuleSet *rules;
    const void *start;
    Node *nodes;
    size_t count, capacity;
    int32_t *table; /* by key; one more than a node's number */
    size_t table_size, table_count;
    /* The latest game played of each length, modulo their number. */
    void *games[TREE_SLOTS];
    int32_t held[TREE_SLOTS];
    int32_t *path;
    size_t path_capacity;
} Tree;

/* `start` is the root's game, and must outlive the tree. */
Tree tree_new(const RuleSet *rules, const void *start, uint64_t key);
void tree_free(Tree *tree);
/* The latest node added with that key, or NODE_NONE. */
int32_t tree_find(const Tree *tree, uint64_t key);
int32_t tree_add(Tree *tree, int32_t parent, Action action, uint64_t key, int32_t turns);
/* From now on no node so far is found. */
void tree_forget_keys(Tree *tree);
/* Valid until the next call. */
const void *tree_game(Tree *tree, int32_t node);
/* Sets the plan to the actions from the root to the node, and then one more. */
void tree_plan(const Tree *tree, int32_t node, Action last, Plan *plan);
