/* Where play begins on a map that does not say. */
#pragma once

#include "map/grid.h"

/* The floor nearest the middle of the largest area. False if there is no floor. */
bool middle_find(const Grid *grid, Point *middle);
