#include "format/tilemap/middle.h"

#include <string.h>

#include "base/bits.h"
#include "format/obx/areas.h"
#include "format/obx/row.h"
#include "map/flood.h"

static bool find_largest_area(const Grid *grid, Point *first) {
    Areas *areas = areas_new(false, sizeof(Area), 0);
    Row padded = {0};
    row_reserve(&padded, (size_t)grid->size.w);
    for (int32_t y = 0; y < grid->size.h; y++) {
        memcpy(padded.floor, grid->rows[y].floor, grid_words(grid->size.w) * sizeof(uint64_t));
        areas_add_row(areas, y, padded.floor, grid->size.w);
    }
    areas_finish(areas);
    int64_t largest = 0;
    const Area *area;
    for (size_t i = 0; (area = areas_get(areas, i)); i++) {
        if (area->size > largest) {
            largest = area->size;
            *first = area->first;
        }
    }
    row_free(&padded);
    areas_free(areas);
    return largest > 0;
}

/* Goes through the floor in reading order. Start with x = -1. */
static bool next_floor(const Grid *grid, Point *p) {
    for (p->x++; p->y < grid->size.h; p->y++, p->x = 0) {
        for (; p->x < grid->size.w; p->x += WORD_BITS - p->x % WORD_BITS) {
            uint64_t rest = grid->rows[p->y].floor[p->x / WORD_BITS] >> p->x % WORD_BITS;
            if (rest) {
                p->x += __builtin_ctzll(rest);
                return true;
            }
        }
    }
    return false;
}

static Point middle_of_area(const Grid *grid, Point first) {
    Grid area = grid_copy(grid, (Rect){0, 0, grid->size.w, grid->size.h});
    flood_keep_reachable(&area, first);
    Rect box = {0};
    for (Point p = {-1, 0}; next_floor(&area, &p);) {
        box = rect_union(box, rect_around(p, 0));
    }
    Point middle = {box.x + box.w / 2, box.y + box.h / 2};
    int64_t least = INT64_MAX;
    for (Point p = {-1, 0}; next_floor(&area, &p);) {
        Point apart = point_sub(p, middle);
        int64_t distance = (int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y;
        if (distance < least) {
            first = p;
            least = distance;
        }
    }
    grid_free(&area);
    return first;
}

bool middle_find(const Grid *grid, Point *middle) {
    Point first;
    if (!find_largest_area(grid, &first)) {
        return false;
    }
    *middle = middle_of_area(grid, first);
    return true;
}
