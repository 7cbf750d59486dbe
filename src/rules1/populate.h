/* Making a level from a map: its way on, its scenery, monsters and items, all from the seed. */
#pragma once

#include "rules1/game.h"

/* The game's level at that depth; an arena's is bare. False, with the level empty, if the map could
 * not be read. */
bool r1_populate_level(Level *level, const Game *game, int32_t depth);
/* For a cell of a vast level that has just come within reach. */
void r1_populate_cell(Level *level, const Rules *rules, Point cell, Point player);
Creature r1_populate_creature(const Rules *rules, Species species, Point at, Mood mood);
