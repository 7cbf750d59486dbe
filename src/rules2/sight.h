/* Lines of sight, cast a row of bits at a time. */
#pragma once

#include "rules2/plane.h"

#define SIGHT_RADIUS 7

/* Adds the cells within `radius` of which any part can be seen from the middle of `origin`, those
 * that block sight included. The radius is at most SIGHT_RADIUS. */
void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen);

/* How far a disc reaches sideways, by its radius and the row. */
extern const uint8_t sight_half_widths[SIGHT_RADIUS + 1][SIGHT_RADIUS + 1];

/* The cells of row `y` that lie in a round disc. */
static inline uint64_t sight_disc_row(Point centre, int32_t radius, int32_t y) {
    int32_t depth = int_abs(y - centre.y);
    if (depth > radius) {
        return 0;
    }
    int32_t reach = sight_half_widths[radius][depth];
    uint64_t span = (UINT64_C(2) << 2 * reach) - 1;
    return centre.x >= reach ? span << (centre.x - reach) : span >> (reach - centre.x);
}
