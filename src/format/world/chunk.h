/* One X_Y.obx file of a world: its rows, its size and its hash. */
#pragma once

#include "base/error.h"
#include "format/obx/reader.h"
#include "map/tile.h"

typedef struct {
    Point index;
    char *path;
    Size drawn; /* without the void at the ends of rows, or empty lines at the end */
    bool floor_on_first[2], floor_on_last[2]; /* column, then row */
    uint64_t hash;                            /* of its cells, once they have been surveyed */
} WorldChunk;

/* The caller frees the reader, even after a failure. */
bool world_chunk_open(const WorldChunk *chunk, Reader *reader, Error *error);
/* Sets `drawn` and the floors on its edges, with `row` to work in. A side past OBX_MAX_SIDE counts
 * as one more than that. */
bool world_chunk_measure(WorldChunk *chunk, Row *row, Error *error);
/* A chunk's hash is the sum of its rows'. */
uint64_t world_row_hash(const Row *row, int32_t y);

static inline Tile world_row_tile(const Row *row, int32_t x) {
    if (mask_has(row->floor, x)) {
        return TILE_FLOOR;
    }
    return mask_has(row->solid, x) ? TILE_WALL : TILE_VOID;
}
