#include "support/terrain.h"

#include <stdlib.h>

#include "base/memory.h"

Tile *terrain_read(Map *map, Rect area) {
    Tile *tiles = memory_new((size_t)area.w * (size_t)area.h, sizeof(Tile));
    map_read(map, area, tiles);
    return tiles;
}

int64_t terrain_count(const Tile *tiles, Size size, Tile kind) {
    int64_t count = 0;
    for (int32_t i = 0; i < size.w * size.h; i++) {
        count += tiles[i] == kind;
    }
    return count;
}

void terrain_flood(Tile *tiles, Size size, Point start) {
    Point *stack = memory_resize(NULL, (size_t)size.w * (size_t)size.h, sizeof(Point));
    size_t count = 0;
    stack[count++] = start;
    tiles[start.y * size.w + start.x] = TILE_WALL;
    while (count > 0) {
        Point here = stack[--count];
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
            Point p = point_step(here, side);
            if (rect_contains((Rect){0, 0, size.w, size.h}, p) &&
                tiles[p.y * size.w + p.x] == TILE_FLOOR) {
                tiles[p.y * size.w + p.x] = TILE_WALL;
                stack[count++] = p;
            }
        }
    }
    free(stack);
}
