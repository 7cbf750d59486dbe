/* A map of any kind, whole and in memory, as it was drawn: valid or not, with its faults. */
#pragma once

#include "format/map_file.h"

/* Cell (0, 0) of each grid is the corner of `bounds`. In the grids of marks, a marked cell is
 * TILE_FLOOR to grid_get and any other is not. */
typedef struct {
    Rect bounds;
    Point start; /* the first one, in the grids' coordinates */
    bool has_start;
    Grid cells;  /* a bad character is wall here */
    Grid faults; /* bad characters, extra starts and leaking floor */
    Map *opened; /* the map itself if its reader has no survey, else NULL */
} MapFaults;

/* False if the map cannot be read (STATUS_TROUBLE), or has no cells to show or too many
 * (STATUS_INVALID). Free it either way. */
bool map_faults_read(const char *path, const MapOptions *options, MapFaults *faults, Report *report,
                     Error *error);
/* The floor that cannot be walked to from the start, as marks. */
Grid map_faults_unreachable(const MapFaults *faults);
/* The cell of the map at `path` that a diagnostic concerns. A tile map's concern none. */
bool map_faults_cell(const char *path, const Diagnostic *diagnostic, Point *cell);
void map_faults_free(MapFaults *faults);
