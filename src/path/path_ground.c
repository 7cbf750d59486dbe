/* A map's floor as ground for paths. */
#include "path/path.h"

/* A long search lets go of each further chunk as soon as it has the bits. Large chunks stay, since
 * each would be read again for every block in it. */
#define CHUNKS_BORROWED 64
#define SMALL_CHUNK_CELLS (4 * PATH_BLOCK * PATH_BLOCK)

static void read_grid(const Grid *grid, Point corner, uint64_t rows[PATH_BLOCK]) {
    for (int32_t y = 0; y < PATH_BLOCK && corner.y + y < grid->size.h; y++) {
        const GridRow *row = &grid->rows[corner.y + y];
        rows[y] = corner.x < row->length ? row->floor[corner.x / PATH_BLOCK] : 0;
    }
}

static void read_chunks(Map *map, Rect block, uint64_t rows[PATH_BLOCK]) {
    Tile tiles[PATH_BLOCK][PATH_BLOCK];
    size_t held = map->chunk_count;
    map_read(map, block, &tiles[0][0]);
    for (int32_t y = 0; y < PATH_BLOCK; y++) {
        rows[y] = tile_bits(tiles[y], PATH_BLOCK, TILE_FLOOR);
    }
    if (held >= CHUNKS_BORROWED && map->chunk_size.w * map->chunk_size.h <= SMALL_CHUNK_CELLS) {
        map_release(map, held);
    }
}

static void read_map(void *self, Point corner, uint64_t rows[PATH_BLOCK]) {
    Map *map = self;
    Rect block = {corner.x, corner.y, PATH_BLOCK, PATH_BLOCK};
    if (rect_is_empty(rect_intersect(block, map->bounds))) {
        return;
    }
    if (map->grid) {
        read_grid(map->grid, corner, rows);
    } else {
        read_chunks(map, block, rows);
    }
}

PathGround path_ground_of_map(Map *map) {
    return (PathGround){map, read_map};
}
