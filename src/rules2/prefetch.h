/* A batch of games does not fit in the processor's nearer caches, so each is sent for early. */
#pragma once

#include "rules2/game.h"

/* RuleSet's `prefetch`. */
void prefetch_game(const Game *game, PrefetchStage stage);
