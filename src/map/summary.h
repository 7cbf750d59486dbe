/* A block of the map as one tile, for the zoomed-out minimap and the overview. */
#pragma once

#include "map/map.h"

typedef struct {
    Tile tile;           /* floor if any cell is, so thin corridors show; else wall if any is */
    uint8_t floor_share; /* of the block's cells, 0 to 255 */
} Summary;

/* A block of up to 16 by 16 is summed up exactly, and a larger one from a sample of its cells, so
 * that an overview costs the same on any map. Asking again for a block seldom reads a chunk. The
 * chunks that it does read stay until map_release. */
Summary map_summary(Map *map, Rect block);
