/* Plain, slow measures of a patch of tiles, to hold the fast code against. */
#pragma once

#include "map/map.h"

/* Every tile of an area, row by row. The caller frees them. */
Tile *terrain_read(Map *map, Rect area);
int64_t terrain_count(const Tile *tiles, Size size, Tile kind);
/* Turns the floor that is four-connected to `start` into wall. */
void terrain_flood(Tile *tiles, Size size, Point start);
