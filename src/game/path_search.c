#include "game/path_search.h"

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

_Static_assert(PATH_BLOCK / PAGE_SIDE == PAGE_SIDE, "a block has PATH_BLOCK pages");

struct PathNode {
    Point place;
    int64_t cost;
    uint32_t parent; /* from which this lies some steps diagonally, then some straight on */
    uint8_t heading; /* of the last step; DIR_COUNT at the start */
    bool followed;
};

struct PathLead {
    int64_t estimate; /* of the whole path through the node */
    uint32_t rank;    /* 0 at the goal, else one more than the diagonal steps left */
    uint32_t node;
};

static inline int64_t least_cost(Point from, Point to) {
    int32_t across = int_abs(to.x - from.x);
    int32_t down = int_abs(to.y - from.y);
    return int_max(across, down) * STRAIGHT_COST +
           int_min(across, down) * (DIAGONAL_COST - STRAIGHT_COST);
}

static inline uint32_t rank_of(Point place, Point goal) {
    return (uint32_t)int_min(int_abs(goal.x - place.x), int_abs(goal.y - place.y)) +
           !point_equal(place, goal);
}

/* The search takes its diagonals first, so of equal leads the one with fewest left goes first:
 * open ground is then crossed without a look round. */
static inline bool is_better(PathLead a, PathLead b) {
    return a.estimate < b.estimate + (a.rank < b.rank);
}

static inline void sift_up(PathLead *heap, size_t hole, PathLead lead) {
    for (; hole > 0 && is_better(lead, heap[(hole - 1) / 2]); hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = lead;
}

static PathLead take_best(PathSearch *search) {
    PathLead *heap = search->heap;
    PathLead best = heap[0];
    size_t count = --search->heap_count;
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * hole + 1) {
        child += is_better(heap[child + 1], heap[child]);
        heap[hole] = heap[child];
    }
    sift_up(heap, hole, heap[count]);
    return best;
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
    search->heap = memory_reserve(search->heap, &search->heap_capacity, search->heap_count + 1,
                                  sizeof(PathLead));
    sift_up(
        search->heap, search->heap_count++,
        (PathLead){cost + least_cost(place, search->goal), rank_of(place, search->goal), *slot});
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
    PathSearch search = {.blocks = blocks, .is_second = is_second, .goal = goal, .node_count = 1};
    search.nodes = memory_reserve(NULL, &search.node_capacity, PAGE_CELLS, sizeof(PathNode));
    search.nodes[NO_NODE] = (PathNode){.place = from};
    reach(&search, NO_NODE, from, DIR_COUNT);
    return search;
}

void path_search_step(PathSearch *search) {
    if (search->heap_count == 0) {
        search->state = SEARCH_EXHAUSTED;
        return;
    }
    PathLead lead = take_best(search);
    if (lead.rank == 0) {
        search->state = SEARCH_ARRIVED;
    } else if (!search->nodes[lead.node].followed) {
        search->nodes[lead.node].followed = true;
        follow(search, lead.node);
    }
}

/* Backwards, so the straight part of a jump comes before its diagonal part. */
static Point step_back(Point p, Point parent) {
    Point gap = point_sub(parent, p);
    int32_t longer = point_distance(parent, p);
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
    free(search->heap);
}
