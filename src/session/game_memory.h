/* The bytes of a rule set's game, for whoever keeps copies of one. */
#pragma once

#include <stdlib.h>

#include "base/memory.h"
#include "rules/rule_set.h"

/* Ready to be started or copied into. */
static inline void *game_memory_new(const RuleSet *rules) {
    return memory_new(1, rules->game_size);
}

/* Takes NULL too. */
static inline void game_memory_free(const RuleSet *rules, void *game) {
    if (game && rules->release) {
        rules->release(game);
    }
    free(game);
}
