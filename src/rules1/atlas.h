/* The maps of the levels: the player's own, or the dungeon's, which are made when first wanted. */
#pragma once

#include "rules/rule_set.h"

/* `depth` is from 1 to the atlas's count. */
Map *r1_atlas_map(Atlas *atlas, uint64_t seed, int32_t depth);
