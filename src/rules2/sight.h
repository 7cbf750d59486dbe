/* Lines of sight, cast a row of bits at a time. */
#pragma once

#include "rules2/plane.h"

#define SIGHT_RADIUS 7
/* So many rows hold all that an eye can see. A fixed, even number is quick to go through. */
#define SIGHT_BAND 16

/* Adds the cells within `radius` of which any part can be seen from the middle of `origin`, those
 * that block sight included. The radius is at most SIGHT_RADIUS. */
void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen);

#define MEMO_SIDE 8

/* What was seen from the cells where an eye has lately stood, each in the slot that its coordinates
 * give. It is empty when all 0. */
typedef struct {
    uint8_t blocks[MEMO_SIDE][MEMO_SIDE]; /* 1 + which of the cells that share the slot it holds */
    uint16_t bands[MEMO_SIDE][MEMO_SIDE][SIGHT_BAND];
} SightMemo;

/* As sight_cast at the full radius, into a plane that is empty. The memo is to be forgotten
 * whenever `clear` changes. */
void sight_recall(SightMemo *memo, const Plane *clear, Point origin, Plane *seen);
void sight_forget(SightMemo *memo);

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

/* Lays rows whose bit SIGHT_RADIUS is the eye's column over the band round the eye. */
static inline void sight_lay(const uint16_t *restrict rows, Point eye, uint64_t *restrict band) {
    int32_t right = int_max(eye.x - SIGHT_RADIUS, 0);
    int32_t left = int_max(SIGHT_RADIUS - eye.x, 0);
    for (int32_t i = 0; i < SIGHT_BAND; i++) {
        band[i] = (uint64_t)(uint16_t)(rows[i] >> left) << right;
    }
}

static inline void sight_lay_disc(Point centre, int32_t radius, uint64_t band[SIGHT_BAND]) {
    sight_lay(&sight_discs[radius][DISC_MIDDLE + sight_band_top(centre) - centre.y], centre, band);
}
