/* A whole map in memory, at two bits a cell. Rows may differ in length; the rest is void. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "map/tile.h"

/* Cell x is bit x % 64 of word x / 64. Bits past `length` are 0. */
typedef struct {
    int32_t length;
    uint64_t *floor, *wall;
} GridRow;

/* Starts as {0}. */
typedef struct {
    Size size;
    GridRow *rows;
    size_t capacity;
} Grid;

static inline size_t grid_words(int32_t length) {
    return ((size_t)length + 63) / 64;
}

/* Adds a row of void at the bottom, to be filled in. */
GridRow *grid_add_row(Grid *grid, int32_t length);
void grid_add_tiles(Grid *grid, const Tile *tiles, int32_t length);
/* Void outside the grid. */
Tile grid_get(const Grid *grid, Point p);
/* `p` is within its row. */
void grid_set(Grid *grid, Point p, Tile tile);
/* Makes wall of `length` cells from `first` on, as far as they are in the grid, and returns how
 * many are. */
int32_t grid_fill_wall(Grid *grid, Point first, int32_t length);
/* Fills area.w * area.h tiles, row by row. */
void grid_read(const Grid *grid, Rect area, Tile *tiles);
/* Of the size and the cells alone: trailing void in a row makes no difference. */
uint64_t grid_checksum(const Grid *grid);
/* The cells of `area`, as a new grid of that size. */
Grid grid_copy(const Grid *grid, Rect area);
/* Adds the floor and wall of `part`, whose first cell lands on `corner`, where they fit. */
void grid_overlay(Grid *grid, const Grid *part, Point corner);
/* The smallest rectangle that holds all that is not void. */
Rect grid_drawn_bounds(const Grid *grid);
/* The first floor with void, or the outside, among its eight neighbours. False if there is none. */
bool grid_find_leak(const Grid *grid, Point *leak);
/* Turns the void beside floor into wall. The outermost cells must not be floor. */
void grid_close(Grid *grid);
void grid_free(Grid *grid);
