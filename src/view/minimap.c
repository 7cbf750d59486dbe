#include "view/minimap.h"

#include "game/senses.h"
#include "map/summary.h"
#include "view/markup.h"
#include "view/scene.h"

#define SHADE 0x2591
#define ENDLESS_SCALE 8
#define BORROWED_CELLS (1 << 22)

static Summary summarise(const Game *game, Rect block, size_t held) {
    if (game->mode == MODE_WALK) {
        Map *map = game_map(game);
        if (map->chunk_count >
            held + 1 + (size_t)(BORROWED_CELLS / (map->chunk_size.w * map->chunk_size.h))) {
            map_release(map, held);
        }
        return map_summary(map, block);
    }
    int32_t seen;
    int32_t open;
    level_count_seen(&game->level, block, &seen, &open);
    return (Summary){open   ? TILE_FLOOR
                     : seen ? TILE_WALL
                            : TILE_VOID,
                     (uint8_t)((int64_t)open * UINT8_MAX / int_max(seen, 1))};
}

/* In Unicode, a block with much wall is shaded, though it has a way through. */
static ScreenCell block_cell(const Game *game, Rect block, size_t held) {
    Point goal;
    if (rect_contains(block, game->player.at)) {
        return scene_creature(&game->player);
    }
    if (senses_goal(game, &goal) && game->level.goal_seen && rect_contains(block, goal)) {
        return scene_ground(game, goal);
    }
    if (block.w == 1) {
        Point p = {block.x, block.y};
        const Creature *monster = senses_monster_at(game, p);
        ScreenCell cell = monster ? scene_creature(monster) : scene_ground(game, p);
        if (game->mode == MODE_WALK) {
            ScreenCell plain = scene_terrain(senses_spot(game, p).terrain, true);
            cell.ascii = plain.ascii;
            cell.glyph = plain.glyph;
        }
        return cell;
    }
    Summary summary = summarise(game, block, held);
    ScreenCell cell = scene_terrain(terrain_of_tile(summary.tile), true);
    if (summary.tile == TILE_FLOOR && summary.floor_share < UINT8_MAX * 2 / 3) {
        cell.glyph = SHADE;
    }
    return cell;
}

void minimap_draw(Screen *screen, const Layout *layout, int32_t scale, const Game *game) {
    Rect box = layout->minimap_box;
    size_t held = game_map(game)->chunk_count;
    for (int32_t y = 0; y < box.h; y++) {
        for (int32_t x = 0; x < box.w; x++) {
            ScreenCell cell = block_cell(
                game, (Rect){(box.x + x) * scale, (box.y + y) * scale, scale, scale}, held);
            Point at = {layout->minimap.x + 2 * x, layout->minimap.y + y};
            screen_put(screen, at, cell);
            cell.ascii = ' ';
            cell.glyph = cell.glyph == SHADE ? cell.glyph : ' ';
            cell.ink = cell.ink == INK_HUNTING ? INK_TEXT : cell.ink;
            screen_put(screen, (Point){at.x + 1, at.y}, cell);
        }
    }
    map_release(game_map(game), held);
}

static Rect extent_of(const Game *game, Size room) {
    const Map *map = game_map(game);
    if (game->mode != MODE_WALK) {
        return rect_intersect(game->level.seen_bounds, map->bounds);
    }
    if (map->kind != MAP_ENDLESS) {
        return map->bounds;
    }
    Point middle = {floor_div(game->player.at.x, ENDLESS_SCALE),
                    floor_div(game->player.at.y, ENDLESS_SCALE)};
    return (Rect){(middle.x - room.w / 2) * ENDLESS_SCALE, (middle.y - room.h / 2) * ENDLESS_SCALE,
                  room.w * ENDLESS_SCALE, room.h * ENDLESS_SCALE};
}

void overview_draw(Screen *screen, Rect area, const Layout *layout, const Game *game) {
    if (rect_is_empty(area)) {
        return;
    }
    Rect extent = extent_of(game, (Size){area.w, area.h});
    int32_t scale = int_max((extent.w + area.w - 1) / area.w, (extent.h + area.h - 1) / area.h);
    Size size = {(extent.w + scale - 1) / scale, (extent.h + scale - 1) / scale};
    Point corner = {area.x + (area.w - size.w) / 2, area.y + (area.h - size.h) / 2};
    size_t held = game_map(game)->chunk_count;
    for (int32_t y = 0; y < size.h; y++) {
        for (int32_t x = 0; x < size.w; x++) {
            Rect block = {extent.x + x * scale, extent.y + y * scale, scale, scale};
            ScreenCell cell = block_cell(game, block, held);
            cell.ascii = (char)(cell.glyph == SHADE ? ':' : cell.ascii);
            screen_put(screen, (Point){corner.x + x, corner.y + y}, cell);
        }
    }
    map_release(game_map(game), held);
    Rect view = rect_intersect(camera_tiles(&layout->cameras[0]), extent);
    view = rect_blocks((Rect){view.x - extent.x, view.y - extent.y, view.w, view.h},
                       (Size){scale, scale});
    view = (Rect){corner.x + view.x, corner.y + view.y, view.w, view.h};
    if (!rect_is_empty(view)) {
        frame_draw(screen, rect_intersect(rect_grow(view, 1), area), INK_KEY, "");
    }
    Point player = point_sub(game->player.at, (Point){extent.x, extent.y});
    screen_put(screen, (Point){corner.x + player.x / scale, corner.y + player.y / scale},
               scene_creature(&game->player));
}
