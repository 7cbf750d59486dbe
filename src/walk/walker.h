/* Someone walking on a map: all the state of walk mode, and how it changes. */
#pragma once

#include "rules/refusal.h"
#include "rules/rule_set.h"

#define REFUSAL_WALK_MODE "walk mode has no such action"

typedef struct {
    Atlas *atlas; /* not owned; every map is there from the start */
    int64_t turn;
    int32_t depth;
    Point at;
} Walker;

static inline Map *walker_map(const Walker *walker) {
    return walker->atlas->maps[walker->depth - 1];
}

/* Each `self` is a Walker. */
Refusal walk_check(const void *self, Action action);
Refusal walk_act(void *self, Action action);
uint64_t walk_hash(const void *self);
bool walk_travel(const void *self, Travel *travel, Action *step);
PathResult walk_find_path(const void *self, Point to, Path *path);
