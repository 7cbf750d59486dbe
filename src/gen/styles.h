/* The styles behind generate_grid. Each digs four-connected floor into a grid that has none,
 * leaves the outermost cells alone and returns the start. The wall bits are theirs to scribble
 * on: generate_grid sets them afterwards. */
#pragma once

#include "base/random.h"
#include "map/grid.h"

Point rooms_dig(Grid *grid, Rng *rng);
Point cave_dig(Grid *grid, Rng *rng);
Point maze_dig(Grid *grid, Rng *rng);
