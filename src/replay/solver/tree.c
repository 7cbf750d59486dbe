#include "replay/solver/tree.h"

#include <stdlib.h>

#include "base/memory.h"
#include "session/game_memory.h"

#define FIRST_TABLE_SIZE 1024

static Action action_of(const Node *node) {
    return (Action){(ActionKind)node->kind, (Direction)node->direction, node->target,
                    .thing = {(ThingKind)node->thing_kind, node->thing_id}};
}

static int32_t *place_of(const Tree *tree, uint64_t key) {
    size_t at = (size_t)key & (tree->table_size - 1);
    while (tree->table[at] && tree->nodes[tree->table[at] - 1].key != key) {
        at = (at + 1) & (tree->table_size - 1);
    }
    return &tree->table[at];
}

static void grow_table(Tree *tree) {
    int32_t *old = tree->table;
    size_t old_size = tree->table_size;
    tree->table_size *= 2;
    tree->table = memory_new(tree->table_size, sizeof *old);
    for (size_t i = 0; i < old_size; i++) {
        if (old[i]) {
            *place_of(tree, tree->nodes[old[i] - 1].key) = old[i];
        }
    }
    free(old);
}

void tree_forget_keys(Tree *tree) {
    free(tree->table);
    tree->table_size = FIRST_TABLE_SIZE;
    tree->table_count = 0;
    tree->table = memory_new(tree->table_size, sizeof *tree->table);
}

Tree tree_new(const RuleSet *rules, const void *start, uint64_t key) {
    Tree tree = {.rules = rules, .start = start};
    tree_forget_keys(&tree);
    tree_add(&tree, NODE_NONE, (Action){0}, key, 0);
    return tree;
}

void tree_free(Tree *tree) {
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        game_memory_free(tree->rules, tree->games[slot]);
    }
    free(tree->nodes);
    free(tree->table);
    free(tree->path);
}

int32_t tree_find(const Tree *tree, uint64_t key) {
    return *place_of(tree, key) - 1;
}

int32_t tree_add(Tree *tree, int32_t parent, Action action, uint64_t key, int32_t turns) {
    if (2 * tree->table_count >= tree->table_size) {
        grow_table(tree);
    }
    tree->nodes = memory_reserve(tree->nodes, &tree->capacity, tree->count + 1, sizeof(Node));
    int32_t length = parent == NODE_NONE ? 0 : tree->nodes[parent].length + 1;
    tree->nodes[tree->count++] = (Node){key,
                                        parent,
                                        length,
                                        turns,
                                        action.target,
                                        (uint8_t)action.kind,
                                        (uint8_t)action.direction,
                                        (uint8_t)action.thing.kind,
                                        (uint8_t)action.thing.id};
    int32_t *place = place_of(tree, key);
    tree->table_count += *place == 0;
    *place = (int32_t)tree->count;
    return *place - 1;
}

static int32_t slot_of(const Tree *tree, int32_t node) {
    return tree->nodes[node].length % TREE_SLOTS;
}

const void *tree_game(Tree *tree, int32_t node) {
    size_t count = 0;
    for (; node != TREE_ROOT && tree->held[slot_of(tree, node)] != node;
         node = tree->nodes[node].parent) {
        tree->path = memory_reserve(tree->path, &tree->path_capacity, count + 1, sizeof node);
        tree->path[count++] = node;
    }
    const void *game = node == TREE_ROOT ? tree->start : tree->games[slot_of(tree, node)];
    while (count > 0) {
        node = tree->path[--count];
        int32_t slot = slot_of(tree, node);
        if (!tree->games[slot]) {
            tree->games[slot] = game_memory_new(tree->rules);
        }
        tree->rules->copy(tree->games[slot], game);
        tree->rules->act(tree->games[slot], action_of(&tree->nodes[node]));
        tree->held[slot] = node;
        game = tree->games[slot];
    }
    return game;
}

void tree_plan(const Tree *tree, int32_t node, Action last, Plan *plan) {
    plan->count = (size_t)tree->nodes[node].length + 1;
    plan->actions = memory_reserve(plan->actions, &plan->capacity, plan->count, sizeof last);
    plan->actions[plan->count - 1] = last;
    for (; node != TREE_ROOT; node = tree->nodes[node].parent) {
        plan->actions[tree->nodes[node].length - 1] = action_of(&tree->nodes[node]);
    }
}
