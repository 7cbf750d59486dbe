/* Doors, grass, water, chasms and spikes, which never cut safe ground in two. */
#pragma once

#include "base/random.h"
#include "path/search.h"
#include "rules1/level.h"
#include "rules1/rules.h"

void r1_scenery_add(Level *level, const TierRule *tier, const Search *floor, Rng *rng);
