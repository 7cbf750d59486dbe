/* The one map type. A file, a world folder and the endless world differ only in their source. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/inputs.h"
#include "base/point_table.h"
#include "map/grid.h"
#include "map/layers.h"
#include "map/placement.h"

/* For sources that have no chunk size of their own. */
#define MAP_CHUNK_SIDE 64

typedef struct {
    void *self;
    /* Fills the tiles of one chunk, row by row; they start as void. `area` is in cells. */
    bool (*read)(void *self, Rect area, Tile *tiles, Error *error);
    /* Optional. False for a chunk that is known to be missing, which then takes no memory. */
    bool (*has)(void *self, Point chunk);
    void (*free)(void *self);
} MapSource;

typedef enum {
    MAP_PLAIN,
    MAP_WORLD,
    MAP_ENDLESS
} MapKind;

typedef struct {
    Point index;
    Rect area;
    Tile *tiles;
} Chunk;

typedef struct {
    MapKind kind;
    Rect bounds;
    Point start;
    Size chunk_size;
    uint64_t checksum; /* of the bounds, start and tiles; recordings store it */
    MapSource source;
    Placements placements; /* owned */
    Layers *layers;        /* NULL unless the map is layered; owned */
    const Grid *grid; /* if the source holds the whole map so, it is read with no chunks between */
    struct Summaries *summaries; /* what summary.c remembers: one allocation, or NULL */
    Inputs inputs;               /* the files it was read from: tilesets, pictures and chunks too */

    Chunk *chunks; /* those in memory */
    size_t chunk_count, chunk_capacity;
    PointTable chunk_table;
    Chunk recent;
    uint64_t reads;    /* of chunks from the source */
    uint64_t failures; /* of such reads; compare before and after to learn of one */
    Error error;       /* the latest failure */
} Map;

/* Takes a map with the fields down to `grid` filled in, and owns its source. */
Map *map_new(Map description);
/* Takes the grid over. */
Map *map_from_grid(Grid *grid, Point start);
void map_free(Map *map);

/* These load chunks as needed. What lies outside the bounds or cannot be read is void. */
Tile map_tile(Map *map, Point p);
/* Fills area.w * area.h tiles, row by row. False if a chunk could not be read. */
bool map_read(Map *map, Rect area, Tile *tiles);

/* Loads the chunks just beyond these areas and drops those well away from all of them. Reading
 * never drops a chunk, so whatever reads a whole map calls this as it goes. */
void map_focus(Map *map, const Rect *areas, size_t count);
/* Drops the chunks that were loaded since `chunk_count` was `held`, with no map_focus between. */
void map_release(Map *map, size_t held);
