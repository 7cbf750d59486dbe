/* Lines of sight, cast a row of bits at a time. */
#pragma once

#include "rules2/plane.h"

#define SIGHT_RADIUS PATCH_RADIUS

/* Adds the cells within `radius` of which any part can be seen from the middle of `origin`, those
 * that block sight included. The radius is at most SIGHT_RADIUS. */
void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen);

/* Round discs, by their radius. */
extern const Patch sight_discs[SIGHT_RADIUS + 1];

/* The cells of row `y` that lie in one. */
static inline uint64_t sight_disc_row(Point centre, int32_t radius, int32_t y) {
    return patch_row(&sight_discs[radius], centre, y);
}
