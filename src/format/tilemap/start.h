/* Which of the things that are named as a start is the one. */
#pragma once

#include "format/tilemap/document.h"
#include "map/grid.h"

/* Keeps the mark, with its rank, if those meanings and its layer's name a start. */
void start_offer(Document *document, StartMark mark, uint32_t meanings);
/* The grid is as walls_paint leaves it, and `start` is in the map's coordinates. False after an
 * error. */
bool start_choose(Document *document, const Grid *grid, Point *start);
