/* The part of a level that is alive: the regions round the player. */
#pragma once

#include "rules1/level.h"
#include "rules1/rules.h"

/* Loads the regions round the player, and parks the monsters of the others. False if the map could
 * not be read. */
bool r1_horizon_move(Level *level, const Rules *rules, Map *map, Point player);
bool r1_horizon_is_due(const Level *level, Point player);
Rect r1_horizon_area(const Level *level);
