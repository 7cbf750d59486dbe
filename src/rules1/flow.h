/* How far each cell near the player is from them, in steps. Rings grow a row of bits at a time, and
 * only as far as a monster asks, so a turn costs the same on any map. */
#pragma once

#include "rules1/level.h"

#define FLOW_RADIUS 15
#define FLOW_SIDE (2 * FLOW_RADIUS + 1)
#define FLOW_RINGS 28

typedef enum {
    FLOW_ROUND_ALL, /* harmful ground and other monsters */
    FLOW_ROUND_HAZARDS,
    FLOW_STRAIGHT, /* round walls alone */
    FLOW_KINDS
} FlowKind;

typedef struct {
    int32_t ring_count; /* 0 until it is first used */
    bool is_complete;
    Point corner;
    /* With a row of nothing above and below. */
    uint32_t open[FLOW_SIDE + 2], passable[FLOW_SIDE + 2];
    uint32_t within[FLOW_RINGS][FLOW_SIDE + 2];
} Flow;

void r1_flow_begin(Flow *flow, FlowKind kind, const Level *level, Point centre);
/* Of the steps from `from`, a bit for each direction, those that end nearest the centre; 0 if none
 * ends within `limit` steps of it. */
uint32_t r1_flow_best_steps(Flow *flow, Point from, uint32_t steps, int32_t limit);
/* INT32_MAX if it is more than `limit`. */
int32_t r1_flow_distance(Flow *flow, Point p, int32_t limit);
