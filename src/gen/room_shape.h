/* The shapes that a room can have. */
#pragma once

#include "base/random.h"
#include "map/grid.h"

/* Digs connected floor within the box, with some in each of its rows and columns and some in the
 * middle of its top row. */
void room_shape_dig(Grid *grid, Rect box, Rng *rng);
