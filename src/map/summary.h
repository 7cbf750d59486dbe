/* A block of the map as one tile, for the zoomed-out minimap and the overview. */
#pragma once

#include "map/map.h"

typedef struct {
    Tile tile;           /* floor if any cell is, so thin corridors show; else wall if any is */
    uint8_t floor_share; /* of the block's cells, 0 to 255 */
} Summary;

/* Asking again for a block reads no chunk, and summing one up leaves no more chunks in memory than
 * there were. What is remembered has a fixed size, enough for a 300x100 screen of blocks. */
Summary map_summary(Map *map, Rect block);
