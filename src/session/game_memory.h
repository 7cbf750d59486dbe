/* The bytes of a rule set's game, for whoever keeps copies of one. */
#pragma once

#include <stdlib.h>

#include "base/memory.h"
#include "rules/rule_set.h"

/* Ready to be started or copied into. */
static inline void *game_memory_new(const RuleSet *rules) {
    return memory_new(1, rules->game_size);
}

/* Frees what the game holds, but not its bytes. Both of these take NULL too. */
static inline void game_memory_release(const RuleSet *rules, void *game) {
    if (game && rules->release) {
        rules->release(game);
    }
}

static inline void game_memory_free(const RuleSet *rules, void *game) {
    game_memory_release(rules, game);
    free(game);
}
