/* Writes cells as a world. */
#pragma once

#include "base/error.h"
#include "map/grid.h"

typedef struct {
    const Grid *cells;
    Point corner; /* where the first cell lies in the world */
    Point start;  /* in the grid's coordinates */
    Size chunk;
} WorldPlan;

/* Writes the chunks that hold anything, and world.json, into a new folder that nobody reads yet.
 * world_replace is the way to make a world. */
bool world_write(const char *folder, const WorldPlan *plan, Error *error);
