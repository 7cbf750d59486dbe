#include "view/camera.h"

static int64_t dock(int64_t target, int64_t view, int64_t first, int64_t length) {
    if (length < view) {
        return first - (view - length) / 2;
    }
    int64_t origin = target - view / 2;
    int64_t last = first + length - view;
    return origin < first ? first : origin > last ? last : origin;
}

static int64_t aim_axis(int32_t target, int32_t tile, int32_t view, int32_t first, int32_t length) {
    int64_t middle = (int64_t)target * tile + tile / 2;
    return length == 0 ? middle - view / 2
                       : dock(middle, view, (int64_t)first * tile, (int64_t)length * tile);
}

Camera camera_aim(Rect screen, Size tile, Point target, const Rect *bounds) {
    Rect map = bounds ? *bounds : (Rect){0};
    return (Camera){screen,
                    {aim_axis(target.x, tile.w, screen.w, map.x, map.w),
                     aim_axis(target.y, tile.h, screen.h, map.y, map.h)},
                    tile};
}

static int32_t tile_holding(int64_t cell, int32_t tile) {
    return (int32_t)(cell / tile - (cell % tile < 0));
}

Point camera_tile_at(const Camera *camera, Point screen_cell) {
    return (Point){
        tile_holding(camera->origin.x + screen_cell.x - camera->screen.x, camera->tile.w),
        tile_holding(camera->origin.y + screen_cell.y - camera->screen.y, camera->tile.h)};
}

Rect camera_tiles(const Camera *camera) {
    Rect screen = camera->screen;
    Point first = camera_tile_at(camera, (Point){screen.x, screen.y});
    Point last = camera_tile_at(camera, (Point){screen.x + screen.w - 1, screen.y + screen.h - 1});
    return (Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

Rect camera_place(const Camera *camera, Point tile) {
    return (Rect){camera->screen.x + (int32_t)((int64_t)tile.x * camera->tile.w - camera->origin.x),
                  camera->screen.y + (int32_t)((int64_t)tile.y * camera->tile.h - camera->origin.y),
                  camera->tile.w, camera->tile.h};
}

Rect minimap_box(Point player, int32_t scale, const Rect *bounds) {
    Point middle = {floor_div(player.x, scale), floor_div(player.y, scale)};
    if (!bounds) {
        return rect_around(middle, MINIMAP_SIDE / 2);
    }
    Rect blocks = rect_blocks(*bounds, (Size){scale, scale});
    Size size = {int_min(blocks.w, MINIMAP_SIDE), int_min(blocks.h, MINIMAP_SIDE)};
    return (Rect){(int32_t)dock(middle.x, size.w, blocks.x, blocks.w),
                  (int32_t)dock(middle.y, size.h, blocks.y, blocks.h), size.w, size.h};
}
