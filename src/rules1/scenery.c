#include "rules1/scenery.h"

#include "base/memory.h"

#define DOOR_PERCENT 60
#define CLEARING 2

static bool is_free(const Level *level, Point p) {
    return level_terrain(level, p) == TERRAIN_FLOOR && !level_has(level, MASK_OCCUPIED, p) &&
           point_distance(p, level->start) > CLEARING && point_distance(p, level->goal) > 1;
}

/* The safe cells beside it stay joined without it, through the ring of eight. */
static bool parts_nothing(const Level *level, Point p) {
    int32_t groups = 0;
    bool is_ringed = true;
    for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
        bool is_safe = level_has(level, MASK_SAFE, point_step(p, d));
        bool joins_next = level_has(level, MASK_SAFE, point_step(p, direction_turn(d, 1))) &&
                          level_has(level, MASK_SAFE, point_step(p, direction_turn(d, 2)));
        groups += is_safe && !joins_next;
        is_ringed &= is_safe && joins_next;
    }
    return groups == 1 || is_ringed;
}

static void spread_patch(Level *level, Terrain terrain, Point middle, int32_t size, Rng *rng) {
    Point p = middle;
    for (int32_t tries = 0; size > 0 && tries < 400; tries++) {
        if (is_free(level, p) && (!terrain_is_harmful(terrain) || parts_nothing(level, p))) {
            r1_level_set_terrain(level, p, terrain);
            size--;
            p = middle;
        }
        /* Wider than tall, as cells are taller than wide. */
        static const Direction ways[] = {DIR_N, DIR_S, DIR_E, DIR_E, DIR_W, DIR_W};
        Point next = point_step(p, ways[rng_below(rng, 6)]);
        if (level_has(level, MASK_OPEN, next)) {
            p = next;
        }
    }
}

/* Walls on both hands, and a room ahead. */
static bool is_doorway(const Level *level, Point p, Direction ahead) {
    static const int32_t turns[] = {2, -2, 0, 1, -1, 4};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        if (level_terrain(level, point_step(p, direction_turn(ahead, turns[i]))) !=
            (i < 2 ? TERRAIN_WALL : TERRAIN_FLOOR)) {
            return false;
        }
    }
    return true;
}

void r1_scenery_add(Level *level, const TierRule *tier, const Search *floor, Rng *rng) {
    for (int32_t i = 0; tier->style == STYLE_ROOMS && i < floor->count; i++) {
        Point p = floor->nodes[i].at;
        for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
            if (is_doorway(level, p, d) && is_free(level, p) && rng_percent(rng, DOOR_PERCENT)) {
                r1_level_set_terrain(level, p, TERRAIN_DOOR);
            }
        }
    }
    const struct {
        Terrain terrain;
        int32_t count, least, most;
    } patches[] = {{TERRAIN_CHASM, tier->chasms, 4, 12},
                   {TERRAIN_WATER, tier->pools, 8, 22},
                   {TERRAIN_GRASS, tier->grass, 8, 24},
                   {TERRAIN_SPIKES, tier->spikes, 1, 2}};
    for (size_t kind = 0; kind < COUNT_OF(patches); kind++) {
        for (int32_t i = 0; i < patches[kind].count; i++) {
            Point middle = floor->nodes[rng_below(rng, floor->count)].at;
            int32_t size = rng_between(rng, patches[kind].least, patches[kind].most);
            spread_patch(level, patches[kind].terrain, middle, size, rng);
        }
    }
}
