#include "map/map.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

/* The gap between the two is why pacing on a border reloads nothing. An 80x24 view and twice the
 * larger margin span at most three chunks of 64x32 each way. */
#define LOAD_MARGIN 4
#define KEEP_MARGIN 20

Map *map_new(Map description) {
    return memory_clone(&description, 1, sizeof description);
}

static bool read_grid(void *self, Rect area, Tile *tiles, Error *error) {
    (void)error;
    grid_read(self, area, tiles);
    return true;
}

static void free_grid(void *self) {
    grid_free(self);
    free(self);
}

Map *map_from_grid(Grid *grid, Point start) {
    Grid *own = memory_clone(grid, 1, sizeof *grid);
    *grid = (Grid){0};
    return map_new((Map){.kind = MAP_PLAIN,
                         .bounds = {0, 0, own->size.w, own->size.h},
                         .start = start,
                         .chunk_size = {MAP_CHUNK_SIDE, MAP_CHUNK_SIDE},
                         .checksum = hash_point(grid_checksum(own), start),
                         .source = {.self = own, .read = read_grid, .free = free_grid},
                         .grid = own});
}

void map_free(Map *map) {
    if (!map) {
        return;
    }
    map_focus(map, NULL, 0);
    map->source.free(map->source.self);
    if (map->layers) {
        layers_free(map->layers);
    }
    placements_free(&map->placements);
    inputs_free(&map->inputs);
    free(map->summaries);
    free(map->chunks);
    free(map);
}

/* NULL if the chunk is missing or cannot be read. */
static const Chunk *load(Map *map, Point index) {
    int32_t slot = point_table_get(&map->chunk_table, index);
    if (slot != POINT_ABSENT) {
        return &map->chunks[slot];
    }
    if (map->source.has && !map->source.has(map->source.self, index)) {
        return NULL;
    }
    Size size = map->chunk_size;
    Chunk chunk = {index,
                   {index.x * size.w, index.y * size.h, size.w, size.h},
                   memory_new((size_t)size.w * (size_t)size.h, sizeof(Tile))};
    map->reads++;
    if (!map->source.read(map->source.self, chunk.area, chunk.tiles, &map->error)) {
        map->failures++;
        free(chunk.tiles);
        return NULL;
    }
    map->chunks =
        memory_reserve(map->chunks, &map->chunk_capacity, map->chunk_count + 1, sizeof chunk);
    map->chunks[map->chunk_count] = chunk;
    point_table_set(&map->chunk_table, index, (int32_t)map->chunk_count);
    return &map->chunks[map->chunk_count++];
}

static size_t offset_in(Rect area, int32_t x, int32_t y) {
    return (size_t)(y - area.y) * (size_t)area.w + (size_t)(x - area.x);
}

Tile map_tile(Map *map, Point p) {
    if (map->grid) {
        return grid_get(map->grid, p);
    }
    if (!rect_contains(map->bounds, p)) {
        return TILE_VOID;
    }
    if (!rect_contains(map->recent.area, p)) {
        const Chunk *chunk = load(
            map, (Point){floor_div(p.x, map->chunk_size.w), floor_div(p.y, map->chunk_size.h)});
        if (!chunk) {
            return TILE_VOID;
        }
        map->recent = *chunk;
    }
    return map->recent.tiles[offset_in(map->recent.area, p.x, p.y)];
}

static void copy_part(const Chunk *chunk, Rect part, Rect area, Tile *tiles) {
    for (int32_t y = part.y; y < part.y + part.h; y++) {
        memcpy(tiles + offset_in(area, part.x, y), chunk->tiles + offset_in(chunk->area, part.x, y),
               (size_t)part.w);
    }
}

bool map_read(Map *map, Rect area, Tile *tiles) {
    if (map->grid) {
        grid_read(map->grid, area, tiles);
        return true;
    }
    uint64_t failures = map->failures;
    Rect inside = rect_intersect(area, map->bounds);
    Rect blocks = rect_blocks(inside, map->chunk_size);
    memset(tiles, TILE_VOID, (size_t)area.w * (size_t)area.h);
    for (int32_t y = blocks.y; y < blocks.y + blocks.h; y++) {
        for (int32_t x = blocks.x; x < blocks.x + blocks.w; x++) {
            const Chunk *chunk = load(map, (Point){x, y});
            if (chunk) {
                copy_part(chunk, rect_intersect(inside, chunk->area), area, tiles);
            }
        }
    }
    return map->failures == failures;
}

static bool is_near(const Chunk *chunk, const Rect *areas, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!rect_is_empty(rect_intersect(chunk->area, rect_grow(areas[i], KEEP_MARGIN)))) {
            return true;
        }
    }
    return false;
}

static void keep_first_chunks(Map *map, size_t kept) {
    if (kept < map->chunk_count) {
        map->chunk_count = kept;
        map->recent = (Chunk){0};
        point_table_free(&map->chunk_table);
        for (size_t i = 0; i < kept; i++) {
            point_table_set(&map->chunk_table, map->chunks[i].index, (int32_t)i);
        }
    }
}

void map_release(Map *map, size_t held) {
    for (size_t i = held; i < map->chunk_count; i++) {
        free(map->chunks[i].tiles);
    }
    keep_first_chunks(map, held);
}

static void drop_far_chunks(Map *map, const Rect *areas, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < map->chunk_count; i++) {
        if (is_near(&map->chunks[i], areas, count)) {
            map->chunks[kept++] = map->chunks[i];
        } else {
            free(map->chunks[i].tiles);
        }
    }
    keep_first_chunks(map, kept);
}

void map_focus(Map *map, const Rect *areas, size_t count) {
    drop_far_chunks(map, areas, count);
    if (map->grid) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Rect near = rect_intersect(rect_grow(areas[i], LOAD_MARGIN), map->bounds);
        Rect blocks = rect_blocks(near, map->chunk_size);
        for (int32_t y = blocks.y; y < blocks.y + blocks.h; y++) {
            for (int32_t x = blocks.x; x < blocks.x + blocks.w; x++) {
                load(map, (Point){x, y});
            }
        }
    }
}
