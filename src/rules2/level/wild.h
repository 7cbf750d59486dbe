/* Makes a level of somebody's bare walls and floor, of any size. The walls stay as drawn. */
#pragma once

#include "path/search.h"
#include "rules2/game.h"

/* Searches outwards from the start, as far as a level is worth. False if the map cannot be read. */
bool wild_survey(Map *map, Search *reach);
/* Promises what the level must have, within reach: the way on, its keeper, wax along the way. */
void wild_plan(Game *game, const Search *reach);
/* Puts down whatever was promised on cells that have just come into play. */
void wild_keep_promises(Game *game, const Plane *fresh);
/* Finds the rooms of a region that has just come into play, and furnishes them. */
void wild_furnish(Game *game, Rect region);
