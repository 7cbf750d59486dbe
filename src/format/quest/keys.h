/* The names of a level's keys, and the locks that have none. */
#pragma once

#include "format/quest/bounds.h"
#include "format/quest/scene.h"

#define KEY_ABSENT (-1)

typedef struct {
    const char *names[QUEST_KEY_LIMIT];
    int32_t count;
    bool is_partial; /* some key's name is not among them, for a fault that was reported */
} Keys;

/* Reports too many names, and `no-key`. `lost_one` if a key's line could not be read. */
Keys keys_check(const Scene *scene, bool lost_one);
/* The number of the name that a key or a lock bears; KEY_ABSENT if no key bears it. */
int32_t keys_find(const Keys *keys, const Prop *prop);
