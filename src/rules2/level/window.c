#include "rules2/level/window.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "rules2/level/authored.h"
#include "rules2/level/wild.h"
#include "rules2/light.h"

#define REGION_MONSTERS 16
#define REGIONS_A_SIDE (PLANE_SIDE / REGION_SIDE)

typedef struct Region {
    Cell cells[REGION_SIDE][REGION_SIDE];
    int32_t monster_count;
    Actor monsters[REGION_MONSTERS]; /* in the level's coordinates */
} Region;

static Point region_index(Point level_point) {
    return (Point){floor_div(level_point.x, REGION_SIDE), floor_div(level_point.y, REGION_SIDE)};
}

static Region *find_region(const Archive *archive, Point level_point) {
    int32_t slot = point_table_get(&archive->table, region_index(level_point));
    return slot == POINT_ABSENT ? NULL : &archive->regions[slot];
}

Cell window_cell(const Game *game, Point level_point) {
    const Floor *floor = &game->floor;
    Point p = floor_from_level(floor, level_point);
    if (floor_holds(floor, p)) {
        return floor->cells[p.y][p.x];
    }
    const Region *region = find_region(&game->archive, level_point);
    return region ? region->cells[floor_mod(level_point.y, REGION_SIDE)]
                                 [floor_mod(level_point.x, REGION_SIDE)]
                  : (Cell){0};
}

void window_forget(Archive *archive) {
    free(archive->regions);
    point_table_free(&archive->table);
    *archive = (Archive){0};
}

void window_copy(Archive *to, const Archive *from) {
    if (to->count > 0) {
        window_forget(to);
    }
    if (from->count > 0) {
        *to = (Archive){memory_clone(from->regions, from->count, sizeof(Region)), from->count,
                        from->count, point_table_clone(&from->table)};
    }
}

static void park(Floor *floor, Region *region, Actor *monster) {
    if (region->monster_count < REGION_MONSTERS) {
        Actor *parked = &region->monsters[region->monster_count++];
        *parked = *monster;
        parked->at = floor_to_level(floor, monster->at);
        parked->attack = ATTACK_NONE;
        parked->mood = monster->mood == MOOD_ASLEEP ? MOOD_ASLEEP : MOOD_WANDERING;
        parked->trail = 0;
    } else {
        floor->guardians -= actor_is(monster, TRAIT_GUARDIAN);
    }
    monster->species = SPECIES_NONE;
}

static void archive_region(Game *game, Rect box) {
    Floor *floor = &game->floor;
    Archive *archive = &game->archive;
    Point corner = floor_to_level(floor, (Point){box.x, box.y});
    if (!find_region(archive, corner)) {
        archive->regions = memory_reserve(archive->regions, &archive->capacity, archive->count + 1,
                                          sizeof(Region));
        point_table_set(&archive->table, region_index(corner), (int32_t)archive->count++);
    }
    Region *region = find_region(archive, corner);
    region->monster_count = 0;
    for (int32_t y = 0; y < REGION_SIDE; y++) {
        memcpy(region->cells[y], &floor->cells[box.y + y][box.x], sizeof region->cells[y]);
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        if (rect_contains(box, floor->monsters[i].at)) {
            park(floor, region, &floor->monsters[i]);
        }
    }
}

static void unpark(Floor *floor, Actor monster) {
    if (floor->monster_count == MONSTER_LIMIT) {
        floor->guardians -= actor_is(&monster, TRAIT_GUARDIAN);
        return;
    }
    monster.at = monster.goal = floor_from_level(floor, monster.at);
    plane_put(&floor->occupied, monster.at, true);
    floor->monsters[floor->monster_count++] = monster;
}

/* Returns whether it is new. */
static bool load_region(Game *game, Rect box, const WindowTiles *tiles) {
    Floor *floor = &game->floor;
    const Region *region =
        find_region(&game->archive, floor_to_level(floor, (Point){box.x, box.y}));
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        for (int32_t x = box.x; x < box.x + box.w; x++) {
            Cell drawn = {.ground = (uint8_t)(GROUND_VOID + tiles->tiles[y * PLANE_SIDE + x])};
            floor_load(floor, (Point){x, y}, region ? region->cells[y - box.y][x - box.x] : drawn);
        }
    }
    for (int32_t i = 0; region && i < region->monster_count; i++) {
        unpark(floor, region->monsters[i]);
    }
    return !region;
}

static Rect region_box(const Floor *floor, int32_t nth) {
    Rect box = {nth % REGIONS_A_SIDE * REGION_SIDE, nth / REGIONS_A_SIDE * REGION_SIDE, REGION_SIDE,
                REGION_SIDE};
    return rect_intersect(box, (Rect){0, 0, PLANE_SIDE, floor->height});
}

/* All the walls come first, since furnishing a region looks at its neighbours. */
static void load_all_but(Game *game, Rect kept, const WindowTiles *tiles) {
    Floor *floor = &game->floor;
    Plane fresh = {0};
    for (int32_t i = 0; i < REGIONS_A_SIDE * REGIONS_A_SIDE; i++) {
        Rect box = region_box(floor, i);
        if (!rect_is_empty(box) && !rect_contains(kept, (Point){box.x, box.y}) &&
            load_region(game, box, tiles)) {
            for (int32_t y = box.y; y < box.y + box.h; y++) {
                fresh.rows[y] |= bits_between(box.x, box.x + box.w);
            }
        }
    }
    plane_put(&floor->occupied, game->hero.at, true);
    if (game->atlas->quest) {
        authored_place(game, &fresh);
    }
    wild_keep_promises(game, &fresh);
    for (int32_t i = 0; floor->is_furnished && i < REGIONS_A_SIDE * REGIONS_A_SIDE; i++) {
        Rect box = region_box(floor, i);
        if (!rect_is_empty(box) && plane_has(&fresh, (Point){box.x, box.y})) {
            wild_furnish(game, box);
        }
    }
    light_relight(floor);
}

static Rect area_round(Point level_point) {
    int32_t margin = (PLANE_SIDE - REGION_SIDE) / 2;
    Point index = region_index((Point){level_point.x - margin, level_point.y - margin});
    return (Rect){index.x * REGION_SIDE, index.y * REGION_SIDE, PLANE_SIDE, PLANE_SIDE};
}

static bool fits(const Map *map) {
    return map->bounds.w <= PLANE_SIDE && map->bounds.h <= PLANE_SIDE;
}

bool window_read_first(Map *map, Point start, WindowTiles *tiles) {
    tiles->area = fits(map) ? (Rect){map->bounds.x, map->bounds.y, PLANE_SIDE, map->bounds.h}
                            : area_round(start);
    return map_read(map, tiles->area, tiles->tiles);
}

void window_open(Game *game, const Map *map, Point start, const WindowTiles *tiles) {
    Floor *floor = &game->floor;
    floor->origin = (Point){tiles->area.x, tiles->area.y};
    floor->bounds = map->bounds;
    floor->slides = !fits(map);
    floor_clear(floor, tiles->area.h);
    game->hero.at = floor_from_level(floor, start);
    load_all_but(game, (Rect){0}, tiles);
}

bool window_follow(Game *game) {
    Floor *floor = &game->floor;
    Rect whole = {0, 0, PLANE_SIDE, PLANE_SIDE};
    if (!floor->slides || rect_contains(rect_grow(whole, -REGION_SIDE), game->hero.at)) {
        return true;
    }
    WindowTiles tiles;
    tiles.area = area_round(floor_to_level(floor, game->hero.at));
    if (!map_read(game->atlas->maps[game->depth - 1], tiles.area, tiles.tiles)) {
        return false;
    }
    Point by = floor_from_level(floor, (Point){tiles.area.x, tiles.area.y});
    for (int32_t i = 0; i < REGIONS_A_SIDE * REGIONS_A_SIDE; i++) {
        Rect box = region_box(floor, i);
        if (!rect_contains(whole, point_sub((Point){box.x, box.y}, by))) {
            archive_region(game, box);
        }
    }
    floor_sweep(floor);
    floor_slide(floor, by);
    /* What the player was shown stands until the action has been taken. */
    plane_slide(&game->view.line, by);
    plane_slide(&game->view.visible, by);
    game->view.origin = point_sub(game->view.origin, by);
    game->hero.at = point_sub(game->hero.at, by);
    load_all_but(game, (Rect){-by.x, -by.y, PLANE_SIDE, PLANE_SIDE}, &tiles);
    return true;
}
