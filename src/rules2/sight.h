/* Lines of sight, cast a row of bits at a time. */
#pragma once

#include "rules2/plane.h"

#define SIGHT_RADIUS 7

/* Adds the cells within `radius` of which any part can be seen from the middle of `origin`, those
 * that block sight included. The radius is at most SIGHT_RADIUS. */
void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen);
/* The cells of row `y` that lie in a round disc. */
uint64_t sight_disc_row(Point centre, int32_t radius, int32_t y);
