/* Setting an empty level up: ACTION_PLACE and ACTION_GIVE, which take no turn. */
#pragma once

#include "rules1/game.h"

Refusal r1_arena_check(const Game *game, Action action);
void r1_arena_apply(Game *game, Action action);
