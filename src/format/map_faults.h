/* An .obx file or a world as it was drawn, valid or not, with every cell that is at fault. */
#pragma once

#include "base/error.h"
#include "map/grid.h"

/* Cell (0, 0) of each grid is the corner of `bounds`. In the grids of marks, a marked cell is
 * TILE_FLOOR to grid_get and any other is not. */
typedef struct {
    Rect bounds;
    Point start; /* the first one, in the map's own coordinates */
    bool has_start;
    Grid cells;       /* a bad character is wall here */
    Grid faults;      /* bad characters, extra starts, leaking floor and the whole of empty lines */
    Grid unreachable; /* floor that cannot be walked to from the start, if there is one */
} MapFaults;

/* False if the map cannot be read (STATUS_TROUBLE), or has no cells to show or too many
 * (STATUS_INVALID). */
bool map_faults_read(const char *path, MapFaults *faults, Error *error);
void map_faults_free(MapFaults *faults);
