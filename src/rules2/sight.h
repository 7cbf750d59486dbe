/* Lines of sight, cast a row of bits at a time. */
#pragma once

#include "rules2/plane.h"

#define SIGHT_RADIUS 7
/* So many rows hold all that an eye can see. A fixed, even number is quick to go through. */
#define SIGHT_BAND 16

/* Adds the cells within `radius` of which any part can be seen from the middle of `origin`, those
 * that block sight included. The radius is at most SIGHT_RADIUS. */
void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen);

/* Round discs, by their radius. Each has its centre in its middle row, at bit SIGHT_RADIUS. */
#define DISC_MIDDLE (SIGHT_BAND - 1)
extern const uint16_t sight_discs[SIGHT_RADIUS + 1][2 * DISC_MIDDLE + 1];

/* The cells of row `y` that lie in a disc. */
static inline uint64_t sight_disc_row(Point centre, int32_t radius, int32_t y) {
    if (int_abs(y - centre.y) > radius) {
        return 0;
    }
    uint64_t row = sight_discs[radius][DISC_MIDDLE + y - centre.y];
    int32_t left = centre.x - SIGHT_RADIUS;
    return left >= 0 ? row << left : row >> -left;
}

static inline int32_t sight_band_top(Point eye) {
    return int_clamp(eye.y - SIGHT_RADIUS, 0, PLANE_SIDE - SIGHT_BAND);
}

/* The same for all the rows of the band round its centre. */
static inline void sight_lay_disc(Point centre, int32_t radius, uint64_t band[SIGHT_BAND]) {
    const uint16_t *rows = &sight_discs[radius][DISC_MIDDLE + sight_band_top(centre) - centre.y];
    int32_t right = int_max(centre.x - SIGHT_RADIUS, 0);
    int32_t left = int_max(SIGHT_RADIUS - centre.x, 0);
    for (int32_t i = 0; i < SIGHT_BAND; i++) {
        band[i] = (uint64_t)(uint16_t)(rows[i] >> left) << right;
    }
}
