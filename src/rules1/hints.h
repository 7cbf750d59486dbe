/* The first level teaches the game: each lesson once, when it is of use. */
#pragma once

#include "rules/rule_set.h"

bool r1_hints_next(const void *self, uint64_t *given, Hint *hint);
