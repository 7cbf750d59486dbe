/* Jump point search: A* that skips the cells where no shortest path needs to turn. It runs a step
 * at a time, so that two searches can take turns on the same blocks. */
#pragma once

#include "path/path_blocks.h"

#define PATH_BUCKETS 1024

typedef struct PathNode PathNode;
typedef struct PathLead PathLead;

typedef enum {
    SEARCH_GOING,
    SEARCH_ARRIVED,
    SEARCH_EXHAUSTED
} SearchState;

typedef struct {
    PathBlocks *blocks;
    bool is_second; /* of the two that may share the blocks */
    Point goal;
    SearchState state;
    int64_t best_cost; /* of the goal so far */
    int64_t cells_passed;
    PathNode *nodes;
    size_t node_count, node_capacity;
    uint32_t *slots; /* the node of each cell, in pages */
    size_t slot_count, slot_capacity;
    PathLead *leads; /* to the nodes that wait to be followed */
    size_t lead_count, lead_capacity, leads_waiting;
    uint32_t spare_lead;
    /* A ring of lists of leads, by the estimate of the whole path. */
    uint32_t buckets[PATH_BUCKETS];
    uint64_t bucket; /* none before this has a lead */
} PathSearch;

PathSearch path_search_start(PathBlocks *blocks, bool is_second, Point from, Point goal);
/* Follows the most promising lead. The state must be SEARCH_GOING. */
void path_search_step(PathSearch *search);
/* The state must be SEARCH_ARRIVED. */
void path_search_trace(PathSearch *search, Path *path);
void path_search_free(PathSearch *search);
