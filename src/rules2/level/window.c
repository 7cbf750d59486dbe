#include "rules2/level/window.h"

#include "rules2/level/archive.h"
#include "rules2/level/authored.h"
#include "rules2/level/region.h"
#include "rules2/level/wild.h"
#include "rules2/light.h"

#define REGIONS_A_SIDE (PLANE_SIDE / REGION_SIDE)

Cell window_cell(const Game *game, Point level_point) {
    const Floor *floor = &game->floor;
    Point p = floor_from_level(floor, level_point);
    return floor_holds(floor, p) ? floor_cell(floor, p) : archive_cell(&game->archive, level_point);
}

static void load_as_drawn(Floor *floor, Rect box, const WindowTiles *tiles, Plane *fresh) {
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        for (int32_t x = box.x; x < box.x + box.w; x++) {
            Cell drawn = {.ground = (uint8_t)(GROUND_VOID + tiles->tiles[y * PLANE_SIDE + x])};
            floor_load(floor, (Point){x, y}, drawn);
        }
        fresh->rows[y] |= bits_between(box.x, box.x + box.w);
    }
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
            !archive_restore(&game->archive, floor, box)) {
            load_as_drawn(floor, box, tiles, &fresh);
        }
    }
    archive_unpark(&game->archive, floor, kept);
    plane_put(&floor->occupied, game->hero.at, true);
    if (game->atlas->quest) {
        authored_place(game, &fresh);
    }
    wild_keep_promises(game, &fresh);
    for (int32_t i = 0; floor->is_furnished && i < REGIONS_A_SIDE * REGIONS_A_SIDE; i++) {
        Rect box = region_box(floor, i);
        if (!rect_is_empty(box) && plane_has(&fresh, (Point){box.x, box.y})) {
            region_furnish(game, box);
        }
    }
    light_relight(floor);
}

static Rect area_round(Point level_point) {
    int32_t margin = (PLANE_SIDE - REGION_SIDE) / 2;
    return (Rect){floor_div(level_point.x - margin, REGION_SIDE) * REGION_SIDE,
                  floor_div(level_point.y - margin, REGION_SIDE) * REGION_SIDE, PLANE_SIDE,
                  PLANE_SIDE};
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
    Map *map = game->atlas->maps[game->depth - 1];
    WindowTiles tiles;
    tiles.area = area_round(floor_to_level(floor, game->hero.at));
    if (!map_read(map, tiles.area, tiles.tiles)) {
        return false;
    }
    Point by = floor_from_level(floor, (Point){tiles.area.x, tiles.area.y});
    for (int32_t i = 0; i < REGIONS_A_SIDE * REGIONS_A_SIDE; i++) {
        Rect box = region_box(floor, i);
        if (!rect_contains(whole, point_sub((Point){box.x, box.y}, by))) {
            archive_store(&game->archive, floor, box);
        }
    }
    /* What a quest has placed must never be placed twice. */
    if (!game->atlas->quest) {
        archive_trim(&game->archive, map->start, floor_to_level(floor, game->hero.at));
    }
    floor_slide(floor, by);
    /* What the player was shown stands until the action has been taken. */
    plane_slide(&game->view.line, by);
    plane_slide(&game->view.visible, by);
    sight_forget(&game->view.memo);
    game->view.top = 0;
    game->view.bottom = PLANE_SIDE - 1;
    game->view.origin = point_sub(game->view.origin, by);
    game->hero.at = point_sub(game->hero.at, by);
    load_all_but(game, (Rect){-by.x, -by.y, PLANE_SIDE, PLANE_SIDE}, &tiles);
    return true;
}
