#include "rules1/sight.h"

#define REACH_SQUARED (SIGHT_RADIUS * SIGHT_RADIUS + SIGHT_RADIUS)

/* Cells sideways for each cell outwards, as a fraction. */
typedef struct {
    int32_t across, out;
} Slope;

typedef struct {
    const uint32_t *clear;
    uint32_t *seen;
    Point out, across;
} Quadrant;

/* Goes along the cells `depth` out that lie between the two slopes. A clear cell is seen only if
 * its centre does, which is what makes sight symmetric. */
static void scan(const Quadrant *quadrant, int32_t depth, Slope low, Slope high) {
    int32_t first = floor_div(2 * depth * low.across + low.out, 2 * low.out);
    int32_t last = -floor_div(high.out - 2 * depth * high.across, 2 * high.out);
    bool was_clear = false;
    for (int32_t side = first; side <= last; side++) {
        int32_t x = SIGHT_RADIUS + depth * quadrant->out.x + side * quadrant->across.x;
        int32_t y = SIGHT_RADIUS + depth * quadrant->out.y + side * quadrant->across.y;
        bool is_clear = quadrant->clear[y] >> x & 1;
        bool is_centred =
            side * low.out >= depth * low.across && side * high.out <= depth * high.across;
        bool is_near = depth * depth + side * side <= REACH_SQUARED;
        quadrant->seen[y] |= (uint32_t)(is_near && (is_centred || !is_clear)) << x;
        Slope edge = {2 * side - 1, 2 * depth};
        if (is_clear && !was_clear && side > first) {
            low = edge;
        } else if (!is_clear && was_clear && depth < SIGHT_RADIUS) {
            scan(quadrant, depth + 1, low, edge);
        }
        was_clear = is_clear;
    }
    if (was_clear && depth < SIGHT_RADIUS) {
        scan(quadrant, depth + 1, low, high);
    }
}

void r1_sight_update(Sight *sight, const Level *level, Point origin) {
    if (sight->rows[SIGHT_RADIUS] && point_equal(sight->origin, origin) &&
        sight->clear_revision == level->clear_revision) {
        return;
    }
    *sight = (Sight){.origin = origin, .clear_revision = level->clear_revision};
    uint32_t clear[SIGHT_SIDE];
    r1_level_window(level, MASK_CLEAR, sight_corner(sight), clear, SIGHT_SIDE);
    sight->rows[SIGHT_RADIUS] = 1 << SIGHT_RADIUS;
    for (Direction out = DIR_N; out < DIR_COUNT; out += 2) {
        Quadrant quadrant = {clear, sight->rows, point_step((Point){0, 0}, out),
                             point_step((Point){0, 0}, direction_turn(out, 2))};
        scan(&quadrant, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}
