#include "rules2/plain_survey.h"

#include <string.h>

#include "rules2/level/window.h"
#include "rules2/terrain.h"

/* Rows are short, so they are written this many cells at a time, in pairs that may overlap. */
#define STRETCH 8

static CellArrays arrays_from(CellArrays arrays, Rect area, Point p) {
    ptrdiff_t skipped = (ptrdiff_t)(p.y - area.y) * area.w + (p.x - area.x);
    return (CellArrays){arrays.grounds + skipped, arrays.items + skipped,
                        arrays.in_sight + skipped};
}

static void list_cell_by_cell(const Game *game, Rect area, Rect part, CellArrays arrays) {
    for (Point p = {0, part.y}; p.y < part.y + part.h; p.y++) {
        for (p.x = part.x; p.x < part.x + part.w; p.x++) {
            Cell cell = window_cell(game, p);
            Point near = floor_from_level(&game->floor, p);
            CellArrays here = arrays_from(arrays, area, p);
            *here.in_sight = game_sees(game, near);
            *here.grounds = *here.in_sight ? terrain_shown(game, near) : cell.known_ground;
            *here.items = cell.known_item;
        }
    }
}

/* Here and below, `box` is in the floor's coordinates and `arrays` begin at its corner. */
static void list_grounds(const Game *game, Rect box, int32_t stride, CellArrays arrays) {
    const uint8_t(*known)[PLANE_SIDE] = &game->floor.known_grounds[box.y];
    const uint64_t *visible = &game->view.visible.rows[box.y];
    int32_t second = box.w - STRETCH;
    for (int32_t i = 0; i < box.h; i++, arrays.grounds += stride, arrays.in_sight += stride) {
        uint64_t seen = visible[i] >> box.x;
        memcpy(arrays.grounds, &known[i][box.x], STRETCH);
        memcpy(arrays.grounds + second, &known[i][box.x + second], STRETCH);
        memcpy(arrays.in_sight, bits_as_bytes[(uint8_t)seen], STRETCH);
        memcpy(arrays.in_sight + second, bits_as_bytes[(uint8_t)(seen >> second)], STRETCH);
    }
}

static void list_items(const Floor *floor, Rect box, int32_t stride, uint8_t *items) {
    for (uint64_t rows = floor->rows_with_finds & bits_between(box.y, box.y + box.h); rows;) {
        int32_t y = row_take(&rows);
        memcpy(items + (ptrdiff_t)(y - box.y) * stride, &floor->rows[y].known_items[box.x],
               (size_t)box.w);
    }
}

static void list_swinging_bells(const Game *game, Rect box, int32_t stride, uint8_t *grounds) {
    uint64_t columns = bits_between(box.x, box.x + box.w);
    for (int32_t y = box.y; y < box.y + box.h; y++, grounds += stride) {
        uint64_t row = game->floor.harmful.rows[y] & game->view.visible.rows[y] & columns;
        while (row) {
            Point p = {row_take(&row), y};
            grounds[p.x - box.x] = terrain_shown(game, p);
        }
    }
}

void plain_survey(const Game *game, Rect area, CellArrays arrays) {
    const Floor *floor = &game->floor;
    Rect part = rect_intersect(area, floor_area(floor));
    if (part.w < STRETCH || (floor->slides && !rect_equal(part, area))) {
        list_cell_by_cell(game, area, rect_intersect(area, floor->known), arrays);
        return;
    }
    if (part.h == 0) {
        return;
    }
    Rect box = {part.x - floor->origin.x, part.y - floor->origin.y, part.w, part.h};
    for (int32_t done = 0; done < part.w; done += 2 * STRETCH) {
        int32_t skipped = int_min(done, part.w - STRETCH);
        Rect columns = {box.x + skipped, box.y, int_min(part.w - skipped, 2 * STRETCH), box.h};
        list_grounds(game, columns, area.w,
                     arrays_from(arrays, area, (Point){part.x + skipped, part.y}));
    }
    arrays = arrays_from(arrays, area, (Point){part.x, part.y});
    list_items(floor, box, area.w, arrays.items);
    if (floor->harmful_count > 0) {
        list_swinging_bells(game, box, area.w, arrays.grounds);
    }
}
