/* A folder of X_Y.obx files as one map. */
#pragma once

#include "format/survey.h"
#include "format/world/index.h"
#include "map/map.h"

/* Runs the rules of .obx over the whole world, a band of chunks at a time, and sets the chunks'
 * hashes. False if a chunk cannot be read. Grids can be had only within OBX_MAX_SIDE. */
bool world_survey(const char *folder, WorldIndex *index, Survey *survey, Error *error);
/* Takes over the index of a valid world. A chunk that differs from its survey cannot be read. */
Map *world_map(WorldIndex *index, Point start);
/* Writes the chunks that hold anything, and world.json, into a folder that exists. `corner` is
 * where the grid's first cell lies in the world; `start` is in the grid's coordinates. */
bool world_write(const char *folder, const Grid *grid, Point corner, Point start, Size chunk,
                 Error *error);
