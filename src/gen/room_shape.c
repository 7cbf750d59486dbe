#include "gen/room_shape.h"

#include "base/memory.h"
#include "gen/canvas.h"

static void dig_plain(Grid *grid, Rect box) {
    canvas_fill(grid, PLANE_FLOOR, box);
}

static void dig_cross(Grid *grid, Rect box) {
    Size notch = {box.w / 4, (box.h + 1) / 4};
    dig_plain(grid, (Rect){box.x + notch.w, box.y, box.w - 2 * notch.w, box.h});
    dig_plain(grid, (Rect){box.x, box.y + notch.h, box.w, box.h - 2 * notch.h});
}

/* A pillar and its mirror images across the middle of the box. */
static void add_four_pillars(Grid *grid, Rect box, Point inset) {
    for (int32_t corner = 0; corner < 4; corner++) {
        Point p = {corner % 2 ? box.x + box.w - 1 - inset.x : box.x + inset.x,
                   corner / 2 ? box.y + box.h - 1 - inset.y : box.y + inset.y};
        canvas_add_pillar(grid, canvas_cell(p));
    }
}

static void dig_colonnade(Grid *grid, Rect box) {
    dig_plain(grid, box);
    for (int32_t x = 1 + box.w % 2; 2 * x + 2 < box.w || 2 * x + 1 == box.w; x += 3) {
        add_four_pillars(grid, box, (Point){x, box.h > 6 ? 2 : 1});
    }
}

static void add_centrepiece(Grid *grid, Rect box, Size inset) {
    canvas_add_pillar(
        grid, (Rect){box.x + inset.w, box.y + inset.h, box.w - 2 * inset.w, box.h - 2 * inset.h});
}

static void dig_cloister(Grid *grid, Rect box) {
    dig_plain(grid, box);
    add_centrepiece(grid, box, (Size){3, 2});
}

static void dig_rotunda(Grid *grid, Rect box) {
    canvas_dig_oval(grid, box);
    add_centrepiece(grid, box, (Size){(box.w - 1) / 2, (box.h - 1) / 2});
}

static void dig_elbow(Grid *grid, Rect box) {
    Size arm = {box.w / 2 + 1, box.h / 2 + 1};
    dig_plain(grid, (Rect){box.w % 2 ? box.x : box.x + box.w - arm.w, box.y, arm.w, box.h});
    dig_plain(grid, (Rect){box.x, box.h % 2 ? box.y : box.y + box.h - arm.h, box.w, arm.h});
}

static void dig_alcoves(Grid *grid, Rect box) {
    dig_plain(grid, (Rect){box.x, box.y + 1, box.w, box.h - 2});
    for (int32_t x = box.w / 2 % 3; x < box.w; x += 3) {
        dig_plain(grid, (Rect){box.x + x, box.y, 1, box.h});
    }
}

static const struct {
    Size least;
    void (*dig)(Grid *grid, Rect box);
} shapes[] = {
    {{1, 1}, dig_plain},    {{7, 4}, canvas_dig_oval}, {{6, 5}, dig_cross},
    {{7, 4}, dig_elbow},    {{7, 5}, dig_colonnade},   {{9, 5}, dig_colonnade},
    {{7, 5}, dig_cloister}, {{9, 6}, dig_rotunda},     {{7, 5}, dig_alcoves},
};

void room_shape_dig(Grid *grid, Rect box, Rng *rng) {
    size_t shape;
    do {
        shape = (size_t)rng_below(rng, (int32_t)COUNT_OF(shapes));
    } while (box.w < shapes[shape].least.w || box.h < shapes[shape].least.h);
    shapes[shape].dig(grid, box);
}
