/* The first floor teaches the game: each lesson once, when it is of use. */
#pragma once

#include "rules2/game.h"

bool lessons_next(const Game *game, uint64_t *given, Hint *hint);
