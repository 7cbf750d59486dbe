/* `place` and `give`, which set up an arena and take no turn. */
#pragma once

#include "rules2/game.h"

Refusal arena_check(const Game *game, Action action);
void arena_apply(Game *game, Action action);
