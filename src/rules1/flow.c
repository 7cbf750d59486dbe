#include "rules1/flow.h"

#include <string.h>

void r1_flow_begin(Flow *flow, FlowKind kind, const Level *level, Point centre) {
    flow->corner = (Point){centre.x - FLOW_RADIUS, centre.y - FLOW_RADIUS - 1};
    r1_level_window(level, MASK_OPEN, flow->corner, flow->open, FLOW_SIDE + 2);
    r1_level_window(level, kind == FLOW_STRAIGHT ? MASK_OPEN : MASK_SAFE, flow->corner,
                    flow->passable, FLOW_SIDE + 2);
    if (kind == FLOW_ROUND_ALL) {
        uint32_t occupied[FLOW_SIDE + 2];
        r1_level_window(level, MASK_OCCUPIED, flow->corner, occupied, FLOW_SIDE + 2);
        for (int32_t y = 0; y < FLOW_SIDE + 2; y++) {
            flow->passable[y] &= ~occupied[y];
        }
    }
    memset(flow->within[0], 0, sizeof flow->within[0]);
    flow->within[0][FLOW_RADIUS + 1] = 1 << FLOW_RADIUS;
    flow->ring_count = 1;
    flow->is_complete = false;
}

static uint32_t reach_from_row(uint32_t source, uint32_t source_open, uint32_t open) {
    uint32_t straight = source & open;
    return straight | ((straight << 1 | straight >> 1) & source_open);
}

static void grow(Flow *flow) {
    const uint32_t *last = flow->within[flow->ring_count - 1];
    uint32_t *next = flow->within[flow->ring_count];
    const uint32_t *open = flow->open;
    int32_t reach = int_min(flow->ring_count, FLOW_RADIUS);
    uint32_t gained = 0;
    memset(next, 0, sizeof flow->within[0]);
    for (int32_t y = FLOW_RADIUS + 1 - reach; y <= FLOW_RADIUS + 1 + reach; y++) {
        uint32_t near = last[y] << 1 | last[y] >> 1 |
                        reach_from_row(last[y - 1], open[y - 1], open[y]) |
                        reach_from_row(last[y + 1], open[y + 1], open[y]);
        next[y] = last[y] | (near & flow->passable[y]);
        gained |= next[y] ^ last[y];
    }
    flow->is_complete = ++flow->ring_count == FLOW_RINGS || !gained;
}

static bool has_ring(Flow *flow, int32_t ring) {
    while (ring >= flow->ring_count && !flow->is_complete) {
        grow(flow);
    }
    return ring < flow->ring_count;
}

static bool is_within(const Flow *flow, int32_t ring, Point p) {
    p = point_sub(p, flow->corner);
    return (uint32_t)p.x < WINDOW_SIDE && (uint32_t)p.y < FLOW_SIDE + 2 &&
           flow->within[ring][p.y] >> p.x & 1;
}

static int32_t least_possible(const Flow *flow, Point p) {
    return point_distance(p,
                          (Point){flow->corner.x + FLOW_RADIUS, flow->corner.y + FLOW_RADIUS + 1});
}

uint32_t r1_flow_best_steps(Flow *flow, Point from, uint32_t steps, int32_t limit) {
    uint32_t best = 0;
    for (int32_t ring = int_max(least_possible(flow, from) - 1, 0);
         steps && !best && ring <= limit && has_ring(flow, ring); ring++) {
        for (uint32_t left = steps; left; left &= left - 1) {
            Direction direction = (Direction)__builtin_ctz(left);
            best |= (uint32_t)is_within(flow, ring, point_step(from, direction)) << direction;
        }
    }
    return best;
}

int32_t r1_flow_distance(Flow *flow, Point p, int32_t limit) {
    for (int32_t ring = least_possible(flow, p); ring <= limit && has_ring(flow, ring); ring++) {
        if (is_within(flow, ring, p)) {
            return ring;
        }
    }
    return INT32_MAX;
}
