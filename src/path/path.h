/* Shortest paths in eight directions: a diagonal counts as the square root of two and needs both
 * cells beside it open. Integers only; the same question always gets the same path. */
#pragma once

#include <stddef.h>

#include "map/map.h"

#define PATH_BLOCK 64
#define PATH_CELL_LIMIT 4000000

/* Where a path may go. */
typedef struct {
    void *self;
    /* Sets bit x of rows[y] if the cell at corner + (x, y) is open; the rows start as 0. Both
     * coordinates of the corner are multiples of PATH_BLOCK. */
    void (*read)(void *self, Point corner, uint64_t rows[PATH_BLOCK]);
} PathGround;

/* Starts as {0} and may be used again. Both ends are included. */
typedef struct {
    Point *cells;
    size_t count, capacity;
} Path;

typedef enum {
    PATH_FOUND,
    PATH_NONE,
    PATH_GAVE_UP /* after PATH_CELL_LIMIT cells */
} PathResult;

/* The floor of a map. */
PathGround path_ground_of_map(Map *map);
/* `from` counts as open. The path is empty unless one is found. */
PathResult path_find(PathGround ground, Point from, Point to, Path *path);
void path_free(Path *path);
