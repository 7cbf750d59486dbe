/* A flood fill that moves a word of cells at a time and remembers only its front. */
#pragma once

#include "map/grid.h"

/* Sets the wall bits of the floor that can be walked to from `start`, and clears all the others. */
void flood_mark_reachable(Grid *grid, Point start);
/* The same, and then takes all other floor away. */
void flood_keep_reachable(Grid *grid, Point start);
