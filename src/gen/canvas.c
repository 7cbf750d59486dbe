#include "gen/canvas.h"

#include "base/bits.h"

/* The area's columns in one word of a row. */
static uint64_t columns(Rect area, int32_t word) {
    return bits_between(area.x - word * WORD_BITS, area.x + area.w - word * WORD_BITS);
}

static void paint(Grid *grid, Plane plane, Rect area, uint64_t ink) {
    area = rect_intersect(area, canvas_interior(grid));
    for (int32_t word = area.x / WORD_BITS; area.w && word * WORD_BITS < area.x + area.w; word++) {
        uint64_t mask = columns(area, word);
        for (int32_t y = area.y; y < area.y + area.h; y++) {
            uint64_t *bits = &canvas_row(grid, plane, y)[word];
            *bits = (*bits & ~mask) | (ink & mask);
        }
    }
}

void canvas_fill(Grid *grid, Plane plane, Rect area) {
    paint(grid, plane, area, UINT64_MAX);
}

void canvas_erase(Grid *grid, Plane plane, Rect area) {
    paint(grid, plane, area, 0);
}

static bool any_differs(const Grid *grid, Plane plane, Rect area, uint64_t ink) {
    for (int32_t word = area.x / WORD_BITS; area.w && word * WORD_BITS < area.x + area.w; word++) {
        uint64_t mask = columns(area, word);
        for (int32_t y = area.y; y < area.y + area.h; y++) {
            if ((canvas_row(grid, plane, y)[word] ^ ink) & mask) {
                return true;
            }
        }
    }
    return false;
}

bool canvas_any(const Grid *grid, Plane plane, Rect area) {
    return any_differs(grid, plane, rect_intersect(area, canvas_interior(grid)), 0);
}

void canvas_dig_oval(Grid *grid, Rect box) {
    int32_t inset = (box.w - 1) / 2;
    for (int32_t top = 0; 2 * top < box.h; top++) {
        /* Distances from the middle are in half cells. */
        int32_t down = (box.h - 1 - 2 * top) * box.w;
        int32_t radius = box.w * box.h;
        for (; inset > 0; inset--) {
            int32_t across = (box.w + 1 - 2 * inset) * box.h;
            if (across * across + down * down > radius * radius) {
                break;
            }
        }
        canvas_fill(grid, PLANE_FLOOR,
                    (Rect){box.x + inset, box.y + top, box.w - 2 * inset, box.h - 2 * top});
    }
}

void canvas_add_pillar(Grid *grid, Rect area) {
    Rect ring = rect_grow(area, 1);
    if (rect_equal(rect_intersect(ring, canvas_interior(grid)), ring) &&
        !any_differs(grid, PLANE_FLOOR, ring, UINT64_MAX)) {
        canvas_erase(grid, PLANE_FLOOR, area);
    }
}

Point canvas_pick(Rng *rng, Rect area) {
    int32_t x = area.x + rng_below(rng, area.w);
    return (Point){x, area.y + rng_below(rng, area.h)};
}

Point canvas_clamp(Point p, Rect area) {
    return (Point){int_clamp(p.x, area.x, area.x + area.w - 1),
                   int_clamp(p.y, area.y, area.y + area.h - 1)};
}
