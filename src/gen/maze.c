/* A braided maze, with open halls to fight in. */
#include "base/progress.h"
#include "gen/canvas.h"
#include "gen/lattice.h"
#include "gen/styles.h"

#define BRAID_PERCENT 90

/* Twice as wide as tall, so that passages look the same both ways on a terminal. */
static const Size passage = {2, 1};
static const Size pitch = {6, 3};
/* Each district of this many junctions has one hall. */
static const Size district = {6, 5};

static Rect junction(const Lattice *lattice, const Grid *grid, Point node) {
    Rect plot = lattice_plot(lattice, node);
    return rect_intersect((Rect){plot.x, plot.y, passage.w, passage.h}, canvas_interior(grid));
}

static void dig_passages(Grid *grid, const Lattice *lattice, Point node) {
    Rect here = junction(lattice, grid, node);
    canvas_fill(grid, PLANE_FLOOR, here);
    for (Direction side = DIR_E; side <= DIR_S; side += 2) {
        if (lattice_is_linked(lattice, node, side)) {
            Rect there = junction(lattice, grid, point_step(node, side));
            canvas_fill(grid, PLANE_FLOOR, rect_union(here, there));
        }
    }
}

static void dig_hall(Grid *grid, const Lattice *lattice, Rect nodes, Rng *rng) {
    Point span = canvas_pick(rng, (Rect){1, 1, 2, 2});
    if (nodes.w <= span.x + 1 || nodes.h <= span.y) {
        return;
    }
    Point first = canvas_pick(rng, (Rect){nodes.x, nodes.y, nodes.w - span.x, nodes.h - span.y});
    Rect hall =
        rect_union(junction(lattice, grid, first), junction(lattice, grid, point_add(first, span)));
    canvas_fill(grid, PLANE_FLOOR, hall);
    if (span.y > 1) {
        for (int32_t x = hall.x + 2; x < hall.x + hall.w - 2; x += 3) {
            canvas_add_pillar(grid, (Rect){x, hall.y + 2, 1, 1});
            canvas_add_pillar(grid, (Rect){x, hall.y + hall.h - 3, 1, 1});
        }
    }
}

Point maze_dig(Grid *grid, Rng *rng) {
    /* The last plots overhang the edge, since only the corner of a plot is dug. */
    Rect area = canvas_interior(grid);
    area.w += pitch.w - passage.w;
    area.h += pitch.h - passage.h;
    Lattice lattice = lattice_weave(area, pitch, BRAID_PERCENT, rng);
    Rect nodes = {0, 0, lattice.count.w, lattice.count.h};
    for (int32_t y = 0; y < nodes.h; y++) {
        progress_update("passages", y, nodes.h);
        for (int32_t x = 0; x < nodes.w; x++) {
            dig_passages(grid, &lattice, (Point){x, y});
        }
    }
    for (int32_t y = 0; y < nodes.h; y += district.h) {
        for (int32_t x = 0; x < nodes.w; x += district.w) {
            dig_hall(grid, &lattice, rect_intersect((Rect){x, y, district.w, district.h}, nodes),
                     rng);
        }
    }
    Rect start = junction(&lattice, grid, canvas_pick(rng, nodes));
    canvas_fill(grid, PLANE_FLOOR, start);
    lattice_free(&lattice);
    return (Point){start.x, start.y};
}
