/* Games of rules 2 for tests that look inside them. */
#pragma once

#include "rules2/game.h"

/* In the generated dungeon, or on the map if there is one. The game is static: one at a time. */
Game *rules2_begin(Map *map, uint64_t seed, Hero hero, Hour hour);
/* Straight to a floor of the dungeon, with some gifts and a full pack drawn at random. */
void rules2_skip_ahead(Game *game, int32_t depth, Rng *rng);
/* A legal action. It seldom leaves the floor, and often closes with a monster. */
Action rules2_random_action(const Game *game, Rng *rng);
