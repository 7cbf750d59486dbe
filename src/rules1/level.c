#include "rules1/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/random.h"

static Region *region_at(const Level *level, Point p, Point *inner) {
    *inner = (Point){floor_mod(p.x, REGION_SIDE), floor_mod(p.y, REGION_SIDE)};
    return level_region(level, region_index(p));
}

Spot r1_level_memory(const Level *level, Point p) {
    Point inner;
    const Region *region = region_at(level, p, &inner);
    if (!rect_contains(level->bounds, p)) {
        return (Spot){TERRAIN_VOID, ITEM_NONE};
    }
    return region ? region->memory[inner.y][inner.x] : (Spot){TERRAIN_UNSEEN, ITEM_NONE};
}

bool r1_level_can_step(const Level *level, Point from, Direction direction) {
    Point to = point_step(from, direction);
    return level_has(level, MASK_OPEN, to) &&
           (!direction_is_diagonal(direction) ||
            (level_has(level, MASK_OPEN, (Point){to.x, from.y}) &&
             level_has(level, MASK_OPEN, (Point){from.x, to.y})));
}

void r1_level_window(const Level *level, Mask mask, Point corner, uint32_t *rows, int32_t height) {
    static const uint16_t nothing[REGION_SIDE];
    int32_t shift = floor_mod(corner.x, REGION_SIDE);
    for (int32_t y = 0; y < height;) {
        Point index = region_index((Point){corner.x, corner.y + y});
        const uint16_t *parts[3];
        for (int32_t i = 0; i < 3; i++) {
            const Region *region = level_region(level, (Point){index.x + i, index.y});
            parts[i] = region ? region->masks[mask] : nothing;
        }
        for (int32_t row = floor_mod(corner.y + y, REGION_SIDE); row < REGION_SIDE && y < height;
             row++) {
            uint64_t wide = parts[0][row] | (uint64_t)parts[1][row] << REGION_SIDE |
                            (uint64_t)parts[2][row] << 2 * REGION_SIDE;
            rows[y++] = (uint32_t)(wide >> shift);
        }
    }
}

void r1_level_count_seen(const Level *level, Rect area, int32_t *seen, int32_t *open) {
    area = rect_intersect(area, level->seen_bounds);
    Rect blocks = rect_blocks(area, (Size){REGION_SIDE, REGION_SIDE});
    *seen = *open = 0;
    for (int32_t i = 0; i < blocks.w * blocks.h; i++) {
        const Region *region =
            level_region(level, (Point){blocks.x + i % blocks.w, blocks.y + i / blocks.w});
        if (!region) {
            continue;
        }
        Point from = point_sub((Point){area.x, area.y}, region->corner);
        for (int32_t y = int_max(from.y, 0); y < int_min(from.y + area.h, REGION_SIDE); y++) {
            uint64_t bits = region->masks[MASK_SEEN][y] & bits_between(from.x, from.x + area.w);
            *seen += __builtin_popcountll(bits);
            *open += __builtin_popcountll(bits & region->masks[MASK_OPEN][y]);
        }
    }
}

static void add_region(Level *level, Point index, const Tile *tiles) {
    level->regions.items = memory_reserve(level->regions.items, &level->regions.capacity,
                                          level->regions.count + 1, sizeof(Region));
    Region *region = &level->regions.items[level->regions.count];
    *region = (Region){.corner = {index.x * REGION_SIDE, index.y * REGION_SIDE}};
    for (int32_t y = 0; y < REGION_SIDE; y++, tiles += REGION_SIDE) {
        for (int32_t x = 0; x < REGION_SIDE; x++) {
            region->spots[y][x].terrain = (uint8_t)terrain_of_tile(tiles[x]);
        }
        region->masks[MASK_OPEN][y] = region->masks[MASK_SAFE][y] = region->masks[MASK_CLEAR][y] =
            (uint16_t)tile_bits(tiles, REGION_SIDE, TILE_FLOOR);
    }
    point_table_set(&level->regions.table, index, (int32_t)level->regions.count++);
}

bool r1_level_load(Level *level, Map *map, Rect area) {
    Rect blocks =
        rect_blocks(rect_intersect(area, level->bounds), (Size){REGION_SIDE, REGION_SIDE});
    for (int32_t i = 0; i < blocks.w * blocks.h; i++) {
        Point index = {blocks.x + i % blocks.w, blocks.y + i / blocks.w};
        Tile tiles[REGION_SIDE * REGION_SIDE];
        if (level_region(level, index)) {
            continue;
        }
        if (!map_read(
                map, (Rect){index.x * REGION_SIDE, index.y * REGION_SIDE, REGION_SIDE, REGION_SIDE},
                tiles)) {
            return false;
        }
        add_region(level, index, tiles);
    }
    return true;
}

void r1_level_set_bit(Level *level, Mask mask, Point p, bool value) {
    Point inner;
    uint16_t *row = &region_at(level, p, &inner)->masks[mask][inner.y];
    *row = (uint16_t)((*row & ~(1U << inner.x)) | (uint32_t)value << inner.x);
}

static void set_spot(Level *level, Point p, Spot spot) {
    Point inner;
    Region *region = region_at(level, p, &inner);
    region->spots[inner.y][inner.x] = spot;
    level->change_hash =
        hash_add(hash_point(level->change_hash, p), (uint64_t)spot.terrain << 8 | spot.item);
}

void r1_level_set_terrain(Level *level, Point p, Terrain terrain) {
    level->clear_revision += terrain_is_clear(terrain) != level_has(level, MASK_CLEAR, p);
    set_spot(level, p, (Spot){(uint8_t)terrain, level_spot(level, p).item});
    r1_level_set_bit(level, MASK_SAFE, p, terrain_is_safe(terrain));
    r1_level_set_bit(level, MASK_CLEAR, p, terrain_is_clear(terrain));
}

void r1_level_set_item(Level *level, Point p, Item item) {
    set_spot(level, p, (Spot){level_spot(level, p).terrain, (uint8_t)item});
}

static void remember_row(Level *level, Region *region, int32_t y, uint32_t bits) {
    uint32_t fresh = bits & ~(uint32_t)region->masks[MASK_SEEN][y];
    if (fresh) {
        int32_t first = __builtin_ctz(fresh);
        Rect span = {region->corner.x + first, region->corner.y + y,
                     32 - __builtin_clz(fresh) - first, 1};
        level->seen_bounds = rect_union(level->seen_bounds, span);
        level->seen_count += __builtin_popcount(fresh);
        region->masks[MASK_SEEN][y] |= (uint16_t)fresh;
    }
    for (; bits; bits &= bits - 1) {
        region->memory[y][__builtin_ctz(bits)] = region->spots[y][__builtin_ctz(bits)];
    }
}

void r1_level_remember(Level *level, Point corner, const uint32_t *rows, int32_t height) {
    Rect blocks = rect_blocks((Rect){corner.x, corner.y, WINDOW_SIDE, height},
                              (Size){REGION_SIDE, REGION_SIDE});
    for (int32_t j = 0; j < blocks.h; j++) {
        for (int32_t i = 0; i < blocks.w; i++) {
            Region *region = level_region(level, (Point){blocks.x + i, blocks.y + j});
            if (!region) {
                continue;
            }
            Point from = point_sub(region->corner, corner);
            for (int32_t y = int_max(from.y, 0); y < int_min(from.y + REGION_SIDE, height); y++) {
                uint64_t bits = (uint64_t)rows[y] << REGION_SIDE >> (from.x + REGION_SIDE);
                remember_row(level, region, y - from.y, (uint16_t)bits);
            }
        }
    }
}

Creature *r1_level_monster_at(Level *level, Point p) {
    Point inner;
    const Region *region = region_at(level, p, &inner);
    uint8_t occupant = region ? region->occupants[inner.y][inner.x] : 0;
    return occupant ? &level->monsters[occupant - 1] : NULL;
}

static void occupy(Level *level, Point p, const Creature *monster) {
    Point inner;
    Region *region = region_at(level, p, &inner);
    region->occupants[inner.y][inner.x] = (uint8_t)(monster ? monster - level->monsters + 1 : 0);
    r1_level_set_bit(level, MASK_OCCUPIED, p, monster != NULL);
}

Creature *r1_level_add_monster(Level *level, Creature monster) {
    int32_t slot = 0;
    while (slot < level->monster_slots && level->monsters[slot].species != SPECIES_NONE) {
        slot++;
    }
    if (slot == MONSTER_LIMIT) {
        return NULL;
    }
    level->monster_slots = int_max(level->monster_slots, slot + 1);
    monster.id = monster.id ? monster.id : ++level->last_id;
    level->monsters[slot] = monster;
    occupy(level, monster.at, &level->monsters[slot]);
    return &level->monsters[slot];
}

void r1_level_move_monster(Level *level, Creature *monster, Point to) {
    occupy(level, monster->at, NULL);
    monster->at = to;
    occupy(level, to, monster);
}

void r1_level_remove_monster(Level *level, Creature *monster) {
    occupy(level, monster->at, NULL);
    *monster = (Creature){.at = monster->at};
}

void r1_regions_copy(Regions *to, const Regions *from) {
    to->items = memory_reserve(to->items, &to->capacity, from->count, sizeof(Region));
    to->count = from->count;
    if (from->count > 0) {
        memcpy(to->items, from->items, from->count * sizeof(Region));
    }
    point_table_free(&to->table);
    to->table = point_table_clone(&from->table);
}

uint64_t r1_level_hash(const Level *level) {
    uint64_t hash = hash_add(level->change_hash, (uint64_t)level->seen_count);
    hash = hash_add(hash_point(hash, level->goal), (uint64_t)level->last_id * 2 + level->guarded);
    for (int32_t i = 0; i < level->monster_slots; i++) {
        if (level->monsters[i].species != SPECIES_NONE) {
            hash = hash_add(hash, r1_creature_hash(&level->monsters[i]));
        }
    }
    for (int32_t i = 0; i < level->fire_count; i++) {
        hash = hash_add(hash_point(hash, level->fires[i].at), (uint64_t)level->fires[i].turns);
    }
    return hash;
}

void r1_level_free(Level *level) {
    free(level->regions.items);
    point_table_free(&level->regions.table);
    *level = (Level){0};
}
