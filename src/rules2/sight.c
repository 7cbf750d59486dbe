#include "rules2/sight.h"

/* A slope is cells sideways for each cell outwards, in units that make every edge exact:
 * 45045 is the least multiple of 1, 3, 5 ... 15. */
#define UNIT 45045

const uint8_t sight_half_widths[SIGHT_RADIUS + 1][SIGHT_RADIUS + 1] = {{0},
                                                                       {1, 1},
                                                                       {2, 2, 1},
                                                                       {3, 3, 2, 1},
                                                                       {4, 4, 4, 3, 2},
                                                                       {5, 5, 5, 4, 3, 2},
                                                                       {6, 6, 6, 5, 5, 4, 2},
                                                                       {7, 7, 7, 6, 6, 5, 4, 2}};

/* UNIT / (2 * depth + 1): the slope of half a cell at the far edge of that row. */
static const int32_t half_cell_slopes[SIGHT_RADIUS + 1] = {45045, 15015, 9009, 6435,
                                                           5005,  4095,  3465, 3003};

typedef struct {
    const Plane *clear;
    Plane *seen;
    Point origin;
    int32_t radius;
    int32_t outwards; /* 1 or -1 */
} Half;

/* The first cell that the rays above this slope enter, at the near edge of a row. */
static int32_t cell_entered(int32_t slope, int32_t depth) {
    return floor_div(slope * (2 * depth - 1) + UNIT, 2 * UNIT);
}

/* Follows the rays between two slopes into the row `depth` out. A ray crosses the row only within
 * one run of clear cells, and shows the cell that stops it. */
static void scan(const Half *half, int32_t depth, int32_t low, int32_t high) {
    int32_t y = half->origin.y + depth * half->outwards;
    if (depth > half->radius || (uint32_t)y >= PLANE_SIDE) {
        return;
    }
    int32_t x = half->origin.x;
    uint64_t disc = sight_disc_row(half->origin, half->radius, y);
    uint64_t entered =
        bits_between(x + cell_entered(low, depth), x - cell_entered(-high, depth) + 1);
    uint64_t swept = bits_between(x + cell_entered(low, depth + (low < 0)),
                                  x - cell_entered(-high, depth + (high > 0)) + 1);
    uint64_t clear = half->clear->rows[y] & swept & disc;
    uint64_t shown = entered;
    while (clear) {
        uint64_t run = clear & ~(clear + (clear & -clear));
        clear &= ~run;
        if (!(run & entered)) {
            continue;
        }
        int32_t left = 2 * (__builtin_ctzll(run) - x) - 1;
        int32_t right = 2 * (63 - __builtin_clzll(run) - x) + 1;
        int32_t near = half_cell_slopes[depth - 1];
        int32_t far = half_cell_slopes[depth];
        shown |= run | (left < 0 ? run >> 1 : 0) | (right > 0 ? run << 1 : 0);
        int32_t next_low = int_max(low, left * (left < 0 ? far : near));
        int32_t next_high = int_min(high, right * (right > 0 ? far : near));
        if (next_low < next_high) {
            scan(half, depth + 1, next_low, next_high);
        }
    }
    half->seen->rows[y] |= shown & swept & disc;
}

void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen) {
    uint64_t here = UINT64_C(1) << origin.x;
    uint64_t disc = sight_disc_row(origin, radius, origin.y);
    uint64_t run = bits_spread(here, (clear->rows[origin.y] | here) & disc);
    seen->rows[origin.y] |= row_widen(run) & disc;
    int32_t low = (2 * (__builtin_ctzll(run) - origin.x) - 1) * UNIT;
    int32_t high = (2 * (63 - __builtin_clzll(run) - origin.x) + 1) * UNIT;
    scan(&(Half){clear, seen, origin, radius, 1}, 1, low, high);
    scan(&(Half){clear, seen, origin, radius, -1}, 1, low, high);
}
