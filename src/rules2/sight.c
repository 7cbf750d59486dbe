#include "rules2/sight.h"

#include <string.h>

/* A slope is cells sideways for each cell outwards, in units that make every edge exact:
 * 45045 is the least multiple of 1, 3, 5 ... 15. */
#define UNIT 45045
/* While they are scanned, rows are turned so that the eye's column is this bit. */
#define MIDDLE 32

/* A row of a disc that reaches so far to either side. */
#define W(reach) (((2 << 2 * (reach)) - 1) << (SIGHT_RADIUS - (reach)))

/* clang-format off */
const uint16_t sight_discs[SIGHT_RADIUS + 1][2 * DISC_MIDDLE + 1] = {
    {[DISC_MIDDLE - 0] = W(0)},
    {[DISC_MIDDLE - 1] = W(1), W(1), W(1)},
    {[DISC_MIDDLE - 2] = W(1), W(2), W(2), W(2), W(1)},
    {[DISC_MIDDLE - 3] = W(1), W(2), W(3), W(3), W(3), W(2), W(1)},
    {[DISC_MIDDLE - 4] = W(2), W(3), W(4), W(4), W(4), W(4), W(4), W(3), W(2)},
    {[DISC_MIDDLE - 5] = W(2), W(3), W(4), W(5), W(5), W(5), W(5), W(5), W(4), W(3), W(2)},
    {[DISC_MIDDLE - 6] = W(2), W(4), W(5), W(5), W(6), W(6), W(6), W(6), W(6), W(5), W(5),
     W(4), W(2)},
    {[DISC_MIDDLE - 7] = W(2), W(4), W(5), W(6), W(6), W(7), W(7), W(7), W(7), W(7),
      W(6), W(6), W(5), W(4), W(2)},
};
/* clang-format on */

/* UNIT / (2 * depth + 1): the slope of half a cell at the far edge of that row. */
static const int32_t half_cell_slopes[SIGHT_RADIUS + 1] = {45045, 15015, 9009, 6435,
                                                           5005,  4095,  3465, 3003};

/* The rows on one side of the eye. */
typedef struct {
    const uint64_t *clear; /* the eye's row */
    uint64_t *seen;
    int32_t outwards; /* 1 or -1 */
    int32_t last;     /* the depth of the last row */
    uint32_t turn;
    uint64_t inside; /* the columns of the plane, turned */
    const uint16_t *disc;
} Half;

static uint64_t disc_row(const Half *half, int32_t depth) {
    return (uint64_t)half->disc[depth] << (MIDDLE - SIGHT_RADIUS) & half->inside;
}

/* The cells between two distances from the eye's column, in half cells times UNIT. */
static uint64_t cells_between(int32_t left, int32_t right) {
    int32_t middle = (2 * MIDDLE + 1) * UNIT;
    uint32_t first = (uint32_t)(middle + left) / (2 * UNIT);
    uint32_t last = (uint32_t)(middle + right - 1) / (2 * UNIT);
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

/* Follows the rays between two slopes outwards from the row `depth`. A ray crosses a row only
 * within one run of clear cells, and shows the cell that stops it. */
static void scan(const Half *half, int32_t depth, int32_t low, int32_t high) {
    for (; low < high && depth <= half->last; depth++) {
        int32_t y = depth * half->outwards;
        uint64_t disc = disc_row(half, depth);
        int32_t from = low * (2 * depth - 1);
        int32_t to = high * (2 * depth - 1);
        uint64_t entered = cells_between(from, to);
        uint64_t swept =
            cells_between(from + 2 * int_min(low, 0), to + 2 * int_max(high, 0)) & disc;
        uint64_t clear = bits_turn(half->clear[y], half->turn) & swept;
        uint64_t shown = entered;
        int32_t next_low = 0;
        int32_t next_high = 0;
        while (clear) {
            uint64_t run = clear & ~(clear + (clear & -clear));
            clear ^= run;
            if (!(run & entered)) {
                continue;
            }
            if (next_low < next_high) {
                scan(half, depth + 1, next_low, next_high);
            }
            int32_t left = 2 * (__builtin_ctzll(run) - MIDDLE) - 1;
            int32_t right = 2 * (63 - __builtin_clzll(run) - MIDDLE) + 1;
            shown |= row_widen(run);
            next_low = int_max(low, left * half_cell_slopes[depth - (left > 0)]);
            next_high = int_min(high, right * half_cell_slopes[depth - (right < 0)]);
        }
        half->seen[y] |= bits_turn(shown & swept, -half->turn);
        low = next_low;
        high = next_high;
    }
}

void sight_cast(const Plane *clear, Point origin, int32_t radius, Plane *seen) {
    Half half = {.clear = &clear->rows[origin.y],
                 .seen = &seen->rows[origin.y],
                 .turn = (uint32_t)(MIDDLE - origin.x),
                 .inside = bits_between(MIDDLE - origin.x, MIDDLE - origin.x + PLANE_SIDE),
                 .disc = &sight_discs[radius][DISC_MIDDLE]};
    uint64_t here = UINT64_C(1) << MIDDLE;
    uint64_t stops = ~(bits_turn(*half.clear, half.turn) & disc_row(&half, 0));
    int32_t left = 63 - __builtin_clzll(stops & (here - 1));
    int32_t right = __builtin_ctzll(stops & ~(2 * here - 1));
    *half.seen |= bits_turn(bits_between(left, right + 1) & disc_row(&half, 0), -half.turn);
    for (half.outwards = -1; half.outwards <= 1; half.outwards += 2) {
        half.last = int_min(radius, half.outwards < 0 ? origin.y : PLANE_SIDE - 1 - origin.y);
        scan(&half, 1, (2 * (left - MIDDLE) + 1) * UNIT, (2 * (right - MIDDLE) - 1) * UNIT);
    }
}

void sight_recall(SightMemo *memo, const Plane *clear, Point origin, Plane *seen) {
    uint32_t x = (uint32_t)origin.x;
    uint32_t y = (uint32_t)origin.y;
    uint8_t block = (uint8_t)(1 + y / MEMO_SIDE * (PLANE_SIDE / MEMO_SIDE) + x / MEMO_SIDE);
    uint16_t *kept = memo->bands[y % MEMO_SIDE][x % MEMO_SIDE];
    uint64_t *band = &seen->rows[sight_band_top(origin)];
    if (memo->blocks[y % MEMO_SIDE][x % MEMO_SIDE] == block) {
        sight_lay(kept, origin, band);
        return;
    }
    sight_cast(clear, origin, SIGHT_RADIUS, seen);
    memo->blocks[y % MEMO_SIDE][x % MEMO_SIDE] = block;
    for (int32_t i = 0; i < SIGHT_BAND; i++) {
        kept[i] = (uint16_t)bits_turn(band[i], SIGHT_RADIUS - x);
    }
}

void sight_forget(SightMemo *memo) {
    memset(memo->blocks, 0, sizeof memo->blocks);
}
