/* Drawing on the two bit planes of a grid that is being generated. */
#pragma once

#include "base/random.h"
#include "map/grid.h"

typedef enum {
    PLANE_FLOOR,
    PLANE_MARKS /* the wall bits, which are free until the end */
} Plane;

static inline uint64_t *canvas_row(const Grid *grid, Plane plane, int32_t y) {
    return plane == PLANE_FLOOR ? grid->rows[y].floor : grid->rows[y].wall;
}

/* All but the outermost cells. Whatever falls outside it is neither drawn nor found. */
static inline Rect canvas_interior(const Grid *grid) {
    return (Rect){1, 1, grid->size.w - 2, grid->size.h - 2};
}

static inline Rect canvas_cell(Point p) {
    return (Rect){p.x, p.y, 1, 1};
}

void canvas_fill(Grid *grid, Plane plane, Rect area);
void canvas_erase(Grid *grid, Plane plane, Rect area);
bool canvas_any(const Grid *grid, Plane plane, Rect area);
/* Floor in an ellipse that touches all four sides of the box. */
void canvas_dig_oval(Grid *grid, Rect box);
/* Fills the area in if it and all the cells round it are floor, so that it parts nothing. */
void canvas_add_pillar(Grid *grid, Rect area);

Point canvas_pick(Rng *rng, Rect area);
Point canvas_clamp(Point p, Rect area);
