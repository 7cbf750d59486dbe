/* Making a level from a map: its way on, its scenery, monsters and items, all from the seed. */
#pragma once

#include "game/game.h"
#include "path/search.h"

/* False, with the level empty, if the map could not be read. */
bool populate_level(Level *level, Atlas *atlas, int32_t depth, bool is_bare);
/* For a cell of a vast level that has just come within reach. */
void populate_cell(Level *level, const Rules *rules, Point cell, Point player);
Creature populate_creature(const Rules *rules, Species species, Point at, Mood mood);

/* Doors, grass, water, chasms and spikes, which never cut safe ground in two. */
void scenery_add(Level *level, const TierRule *tier, const Search *floor, Rng *rng);
/* Keeps the regions round the player loaded and alive, and parks the monsters of the others. False
 * if the map could not be read. */
bool horizon_move(Level *level, const Rules *rules, Map *map, Point player);
bool horizon_is_due(const Level *level, Point player);
Rect horizon_area(const Level *level);
