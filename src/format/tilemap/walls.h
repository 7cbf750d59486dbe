/* From layers, tiles and objects to wall, floor and void. */
#pragma once

#include "format/tilemap/document.h"
#include "map/grid.h"

/* The grid's first cell is the corner of the document's bounds. Going through the objects, it also
 * offers each as a start. False after an error. */
bool walls_paint(Document *document, Grid *grid);
