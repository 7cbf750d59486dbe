/* From layers to what the game needs: wall, floor and void, and a start. */
#pragma once

#include "format/tilemap/document.h"
#include "map/grid.h"

/* The grid's first cell is the corner of the document's bounds, and `start` is in the grid's
 * coordinates. False after an error. */
bool ground_resolve(Document *document, Grid *grid, Point *start);
