/* A flood fill that moves a word of cells at a time and remembers only its front. */
#pragma once

#include "map/grid.h"

/* Fills in all floor that cannot be walked to from `start`. Overwrites the marks. */
void flood_keep_reachable(Grid *grid, Point start);
