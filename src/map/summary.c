#include "map/summary.h"

#include "base/memory.h"
#include "base/random.h"

#define SAMPLE_SIDE 16
#define SET_COUNT 16384
#define WAYS 4

typedef struct {
    Rect block;
    Summary summary;
} Entry;

struct Summaries {
    Entry sets[SET_COUNT][WAYS];
};

/* Beyond a chunk or so, the sample is a patch in the middle, so that it reads few chunks. */
static Summary sum_up(Map *map, Rect block) {
    Rect part = block;
    if (!map->grid) {
        part.w = int_min(block.w, MAP_CHUNK_SIDE);
        part.h = int_min(block.h, MAP_CHUNK_SIDE);
        part.x += (block.w - part.w) / 2;
        part.y += (block.h - part.h) / 2;
    }
    Size samples = {int_min(part.w, SAMPLE_SIDE), int_min(part.h, SAMPLE_SIDE)};
    int32_t counts[TILE_FLOOR + 1] = {0};
    for (int32_t j = 0; j < samples.h; j++) {
        for (int32_t i = 0; i < samples.w; i++) {
            Point p = {part.x + i * part.w / samples.w, part.y + j * part.h / samples.h};
            counts[map_tile(map, p)]++;
        }
    }
    return (Summary){counts[TILE_FLOOR]  ? TILE_FLOOR
                     : counts[TILE_WALL] ? TILE_WALL
                                         : TILE_VOID,
                     (uint8_t)(counts[TILE_FLOOR] * UINT8_MAX / int_max(samples.w * samples.h, 1))};
}

Summary map_summary(Map *map, Rect block) {
    if (!map->summaries) {
        map->summaries = memory_new(1, sizeof *map->summaries);
    }
    uint64_t hash = hash_point((uint64_t)block.w, (Point){block.x, block.y});
    Entry *set = map->summaries->sets[hash % SET_COUNT];
    for (size_t way = 0; way < WAYS; way++) {
        if (rect_equal(set[way].block, block)) {
            return set[way].summary;
        }
    }
    for (size_t way = WAYS - 1; way > 0; way--) {
        set[way] = set[way - 1];
    }
    set[0] = (Entry){block, sum_up(map, block)};
    return set[0].summary;
}
