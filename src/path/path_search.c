#include "path/path_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Their ratio is the square root of two to eleven places. */
#define STRAIGHT_COST INT64_C(470832)
#define DIAGONAL_COST INT64_C(665857)
/* A diagonal that has become this much of a detour is left for later. */
#define DETOUR (4 * STRAIGHT_COST)
#define PAGE_SIDE 8
#define PAGE_CELLS (PAGE_SIDE * PAGE_SIDE)
#define NO_NODE 0U
#define NO_LEAD 0U
#define NOT_REACHED INT64_MAX
/* A little over half a step. */
#define BUCKET_WIDTH (1 << 18)

_Static_assert(PATH_BLOCK / PAGE_SIDE == PAGE_SIDE, "a block has PATH_BLOCK pages");
_Static_assert(2 * (DIAGONAL_COST + STRAIGHT_COST) * PATH_BLOCK / BUCKET_WIDTH < PATH_BUCKETS,
               "no jump raises an estimate by a whole turn of the ring");

struct PathNode {
    Point place;
    int64_t cost;
    uint32_t parent; /* from which this lies some steps diagonally, then some straight on */
    uint8_t heading; /* of the last step; DIR_COUNT at the start */
    bool followed;
};

struct PathLead {
    uint32_t node;
    uint32_t next; /* in the same bucket, or among the spare leads */
};

static inline int64_t least_cost(Point from, Point to) {
    int32_t across = int_abs(to.x - from.x);
    int32_t down = int_abs(to.y - from.y);
    return int_max(across, down) * STRAIGHT_COST +
           int_min(across, down) * (DIAGONAL_COST - STRAIGHT_COST);
}

static inline int64_t estimate_of(const PathSearch *search, const PathNode *node) {
    return node->cost + least_cost(node->place, search->goal);
}

static inline void add_lead(PathSearch *search, uint32_t node) {
    uint32_t lead = search->spare_lead;
    if (lead == NO_LEAD) {
        lead = (uint32_t)search->lead_count++;
        search->leads = memory_reserve(search->leads, &search->lead_capacity, search->lead_count,
                                       sizeof(PathLead));
    } else {
        search->spare_lead = search->leads[lead].next;
    }
    uint64_t bucket = (uint64_t)estimate_of(search, &search->nodes[node]) / BUCKET_WIDTH;
    search->leads[lead] = (PathLead){node, search->buckets[bucket % PATH_BUCKETS]};
    search->buckets[bucket % PATH_BUCKETS] = lead;
    search->leads_waiting++;
}

/* The newest lead of a bucket goes first, so open ground is crossed without a look round. */
static uint32_t take_lead(PathSearch *search) {
    uint32_t *first = &search->buckets[search->bucket % PATH_BUCKETS];
    uint32_t taken = *first;
    PathLead lead = search->leads[taken];
    *first = lead.next;
    search->leads[taken].next = search->spare_lead;
    search->spare_lead = taken;
    search->leads_waiting--;
    return lead.node;
}

/* Slots come in pages of 8x8 cells, made when first needed: less memory than an array for each
 * block, and fewer cache misses than a hash table. */
static uint32_t *slot_of(PathSearch *search, Point p) {
    uint32_t x = path_offset(p.x);
    uint32_t y = path_offset(p.y);
    uint32_t *page_end = &path_blocks_at(search->blocks, p)
                              ->pages[search->is_second][y / PAGE_SIDE * PAGE_SIDE + x / PAGE_SIDE];
    if (*page_end == 0) {
        search->slots = memory_reserve(search->slots, &search->slot_capacity,
                                       search->slot_count + PAGE_CELLS, sizeof(uint32_t));
        memset(search->slots + search->slot_count, 0, PAGE_CELLS * sizeof(uint32_t));
        search->slot_count += PAGE_CELLS;
        *page_end = (uint32_t)search->slot_count;
    }
    return &search->slots[*page_end - PAGE_CELLS + y % PAGE_SIDE * PAGE_SIDE + x % PAGE_SIDE];
}

static void reach(PathSearch *search, uint32_t parent, Point place, Direction heading) {
    int64_t cost = search->nodes[parent].cost + least_cost(search->nodes[parent].place, place);
    uint32_t *slot = slot_of(search, place);
    if (*slot == NO_NODE) {
        *slot = (uint32_t)search->node_count++;
        search->nodes = memory_reserve(search->nodes, &search->node_capacity, search->node_count,
                                       sizeof(PathNode));
    } else if (search->nodes[*slot].cost <= cost) {
        return;
    }
    search->nodes[*slot] = (PathNode){place, cost, parent, (uint8_t)heading, false};
    if (point_equal(place, search->goal)) {
        search->best_cost = cost;
    } else {
        add_lead(search, *slot);
    }
}

static inline Direction turned(Direction direction, uint32_t eighths) {
    return (direction + eighths) % DIR_COUNT;
}

/* False if not even one step can be taken. */
static bool go_straight(PathSearch *search, uint32_t parent, Point from, Direction heading) {
    int32_t steps = path_blocks_scan(search->blocks, from, heading, search->goal);
    search->cells_passed += int_abs(steps);
    if (steps > 0) {
        Point step = point_step((Point){0, 0}, heading);
        reach(search, parent, (Point){from.x + step.x * steps, from.y + step.y * steps}, heading);
    }
    return steps != 0;
}

/* Both cells beside the first step are known to be open. */
static void go_diagonally(PathSearch *search, uint32_t parent, Direction heading) {
    const Point from = search->nodes[parent].place;
    int64_t allowance = least_cost(from, search->goal) + DETOUR;
    Point p = point_step(from, heading);
    for (int32_t steps = 1; path_blocks_open(search->blocks, p); steps++) {
        int64_t left = least_cost(p, search->goal);
        search->cells_passed++;
        if (left == 0 || steps * DIAGONAL_COST + left > allowance || steps == PATH_BLOCK) {
            reach(search, parent, p, heading);
            return;
        }
        bool one_side = go_straight(search, parent, p, turned(heading, 1));
        if (!go_straight(search, parent, p, turned(heading, DIR_COUNT - 1)) || !one_side) {
            return;
        }
        p = point_step(p, heading);
    }
}

/* The straight directions worth trying from a node, a bit each. After a straight step a turn is
 * worth it only round a corner: anything else was nearer by a diagonal from the cell before. */
static uint32_t straight_ways(PathSearch *search, PathNode node) {
    if (node.heading == DIR_COUNT) {
        return 1U << DIR_N | 1U << DIR_E | 1U << DIR_S | 1U << DIR_W;
    }
    if (direction_is_diagonal(node.heading)) {
        return 1U << turned(node.heading, 1) | 1U << turned(node.heading, DIR_COUNT - 1);
    }
    uint32_t ways = 1U << node.heading;
    Point behind = point_step(node.place, turned(node.heading, DIR_COUNT / 2));
    for (uint32_t eighths = 2; eighths < DIR_COUNT; eighths += DIR_COUNT / 2) {
        Direction side = turned(node.heading, eighths);
        ways |= (uint32_t)!path_blocks_open(search->blocks, point_step(behind, side)) << side;
    }
    return ways;
}

static void follow(PathSearch *search, uint32_t index) {
    const PathNode node = search->nodes[index];
    uint32_t open = 0;
    for (uint32_t ways = straight_ways(search, node); ways; ways &= ways - 1) {
        Direction heading = (Direction)__builtin_ctz(ways);
        open |= (uint32_t)go_straight(search, index, node.place, heading) << heading;
    }
    open |= open << DIR_COUNT;
    for (uint32_t ways = (open << 1 & open >> 1) & UINT8_MAX; ways; ways &= ways - 1) {
        go_diagonally(search, index, (Direction)__builtin_ctz(ways));
    }
}

PathSearch path_search_start(PathBlocks *blocks, bool is_second, Point from, Point goal) {
    PathSearch search = {.blocks = blocks,
                         .is_second = is_second,
                         .goal = goal,
                         .best_cost = NOT_REACHED,
                         .node_count = 1,
                         .lead_count = 1,
                         .bucket = (uint64_t)least_cost(from, goal) / BUCKET_WIDTH};
    search.nodes = memory_reserve(NULL, &search.node_capacity, PAGE_CELLS, sizeof(PathNode));
    search.nodes[NO_NODE] = (PathNode){.place = from};
    reach(&search, NO_NODE, from, DIR_COUNT);
    return search;
}

/* Leads within a bucket are in no order, so a node may be followed again at a lower cost, and the
 * way to the goal is known to be shortest only once its bucket is empty. */
void path_search_step(PathSearch *search) {
    while (search->leads_waiting > 0 && search->buckets[search->bucket % PATH_BUCKETS] == NO_LEAD) {
        search->bucket++;
    }
    if (search->leads_waiting == 0 || (int64_t)search->bucket * BUCKET_WIDTH >= search->best_cost) {
        search->state = search->best_cost == NOT_REACHED ? SEARCH_EXHAUSTED : SEARCH_ARRIVED;
        return;
    }
    uint32_t index = take_lead(search);
    PathNode *node = &search->nodes[index];
    if (!node->followed && estimate_of(search, node) < search->best_cost) {
        node->followed = true;
        follow(search, index);
    }
}

/* Backwards, so the straight part of a jump comes before its diagonal part. */
static Point step_back(Point p, Point parent) {
    Point gap = point_sub(parent, p);
    int32_t longer = int_max(point_distance(parent, p), 1);
    return (Point){p.x + gap.x / longer, p.y + gap.y / longer};
}

void path_search_trace(PathSearch *search, Path *path) {
    const PathNode *nodes = search->nodes;
    uint32_t last = *slot_of(search, search->goal);
    path->count = 1;
    for (uint32_t i = last; i != NO_NODE; i = nodes[i].parent) {
        path->count += (size_t)point_distance(nodes[i].place, nodes[nodes[i].parent].place);
    }
    path->cells = memory_reserve(path->cells, &path->capacity, path->count, sizeof(Point));
    Point *cell = &path->cells[path->count - 1];
    *cell = search->goal;
    for (uint32_t i = nodes[last].parent; i != NO_NODE; i = nodes[i].parent) {
        for (; !point_equal(*cell, nodes[i].place); cell--) {
            cell[-1] = step_back(*cell, nodes[i].place);
        }
    }
}

void path_search_free(PathSearch *search) {
    free(search->nodes);
    free(search->slots);
    free(search->leads);
}
