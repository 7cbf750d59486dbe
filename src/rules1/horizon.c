#include "rules1/horizon.h"

#include "base/bits.h"
#include "map/flood.h"
#include "rules1/populate.h"

#define HORIZON_REGIONS 2 /* each way from the player's */
#define HORIZON_SIDE ((2 * HORIZON_REGIONS + 1) * REGION_SIDE)
/* Pacing on the border of two regions moves nothing. */
#define SLACK 4

static Rect region_area(Point index) {
    return (Rect){index.x * REGION_SIDE, index.y * REGION_SIDE, REGION_SIDE, REGION_SIDE};
}

Rect r1_horizon_area(const Level *level) {
    return rect_grow(region_area(level->horizon), HORIZON_REGIONS * REGION_SIDE);
}

bool r1_horizon_is_due(const Level *level, Point player) {
    return !rect_contains(rect_grow(region_area(level->horizon), SLACK), player);
}

static Region *nth_region(const Level *level, int32_t nth, Point *offset) {
    const int32_t side = 2 * HORIZON_REGIONS + 1;
    *offset = (Point){nth % side * REGION_SIDE, nth / side * REGION_SIDE};
    return level_region(level, (Point){level->horizon.x - HORIZON_REGIONS + nth % side,
                                       level->horizon.y - HORIZON_REGIONS + nth / side});
}

#define REGION_TOTAL ((2 * HORIZON_REGIONS + 1) * (2 * HORIZON_REGIONS + 1))

static void park_far_monsters(Level *level) {
    for (int32_t i = 0; i < level->monster_slots; i++) {
        Creature *monster = &level->monsters[i];
        if (monster->species == SPECIES_NONE || monster->species == SPECIES_SEXTON ||
            rect_contains(r1_horizon_area(level), monster->at)) {
            continue;
        }
        Region *region = level_region(level, region_index(monster->at));
        if (region->parked_count < REGION_PARKED_LIMIT) {
            region->parked[region->parked_count++] = *monster;
            level->change_hash = hash_add(level->change_hash, r1_creature_hash(monster));
            r1_level_remove_monster(level, monster);
        }
    }
    while (level->monster_slots > 0 &&
           level->monsters[level->monster_slots - 1].species == SPECIES_NONE) {
        level->monster_slots--;
    }
}

static void unpark(Level *level, Region *region) {
    for (; region->parked_count > 0; region->parked_count--) {
        Creature monster = region->parked[region->parked_count - 1];
        if (level_has(level, MASK_OCCUPIED, monster.at) || !r1_level_add_monster(level, monster)) {
            return;
        }
    }
}

/* Only floor that is joined to the player's is populated, so all that is placed is within reach. */
static void extend_reach(Level *level, const Rules *rules, Point player) {
    Rect area = r1_horizon_area(level);
    Grid grid = {0};
    Point offset;
    for (int32_t y = 0; y < HORIZON_SIDE; y++) {
        grid_add_row(&grid, HORIZON_SIDE);
    }
    for (int32_t nth = 0; nth < REGION_TOTAL; nth++) {
        const Region *region = nth_region(level, nth, &offset);
        for (int32_t y = 0; region && y < REGION_SIDE; y++) {
            grid.rows[offset.y + y].floor[offset.x / WORD_BITS] |=
                (uint64_t)region->masks[MASK_OPEN][y] << offset.x % WORD_BITS;
        }
    }
    flood_mark_reachable(&grid, point_sub(player, (Point){area.x, area.y}));
    for (int32_t nth = 0; nth < REGION_TOTAL; nth++) {
        Region *region = nth_region(level, nth, &offset);
        uint32_t fresh[REGION_SIDE] = {0};
        for (int32_t y = 0; region && y < REGION_SIDE; y++) {
            uint16_t reached = (uint16_t)(grid.rows[offset.y + y].wall[offset.x / WORD_BITS] >>
                                          offset.x % WORD_BITS);
            fresh[y] = reached & ~(uint32_t)region->masks[MASK_REACHED][y];
            region->masks[MASK_REACHED][y] |= reached;
        }
        for (int32_t y = 0; region && y < REGION_SIDE; y++) {
            for (; fresh[y]; fresh[y] &= fresh[y] - 1) {
                r1_populate_cell(level, rules,
                                 point_add(region->corner, (Point){__builtin_ctz(fresh[y]), y}),
                                 player);
            }
        }
    }
    grid_free(&grid);
}

bool r1_horizon_move(Level *level, const Rules *rules, Map *map, Point player) {
    Point index = region_index(player);
    size_t held = map->chunk_count;
    bool is_loaded =
        r1_level_load(level, map, rect_grow(region_area(index), HORIZON_REGIONS * REGION_SIDE));
    map_release(map, held);
    if (!is_loaded) {
        return false;
    }
    level->horizon = index;
    if (level->vast) {
        park_far_monsters(level);
        for (int32_t nth = 0; nth < REGION_TOTAL; nth++) {
            Region *region = nth_region(level, nth, &(Point){0});
            if (region) {
                unpark(level, region);
            }
        }
        extend_reach(level, rules, player);
    }
    return true;
}
