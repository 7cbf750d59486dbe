/* Makes a level of somebody's bare walls and floor, of any size. The walls stay as drawn. */
#pragma once

#include "path/search.h"
#include "rules2/game.h"

typedef struct {
    Search search;
    bool is_vast; /* the map goes on beyond it */
} Reach;

/* Searches outwards from the start, as far as a level is worth. False if the map cannot be read. */
bool wild_survey(Map *map, Reach *reach);
/* Promises what the level must have, within reach: the way on, its keeper, wax along the way. */
void wild_plan(Game *game, const Reach *reach);
/* Puts down whatever was promised on cells that have just come into play. */
void wild_keep_promises(Game *game, const Plane *fresh);
