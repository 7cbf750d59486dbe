/* Writes cells as .obx text. */
#pragma once

#include <stdio.h>

#include "map/grid.h"

/* A line for each row of `area`, which may reach outside the grid. Void at the end of a row is left
 * out, but a row of nothing else is one space, since no line may be empty. `start` is in the grid's
 * coordinates, and may be NULL or outside the area. The caller checks the stream for errors. */
void obx_write(const Grid *grid, Rect area, const Point *start, FILE *stream);
