/* Jump point search: A* that skips the cells where no shortest path needs to turn. It runs a step
 * at a time, so that two searches can take turns on the same blocks. */
#pragma once

#include "game/path_blocks.h"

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
    int64_t cells_passed;
    PathNode *nodes;
    size_t node_count, node_capacity;
    uint32_t *slots; /* the node of each cell, in pages */
    size_t slot_count, slot_capacity;
    PathLead *heap;
    size_t heap_count, heap_capacity;
} PathSearch;

PathSearch path_search_start(PathBlocks *blocks, bool is_second, Point from, Point goal);
/* Follows the most promising lead. The state must be SEARCH_GOING. */
void path_search_step(PathSearch *search);
/* The state must be SEARCH_ARRIVED. */
void path_search_trace(PathSearch *search, Path *path);
void path_search_free(PathSearch *search);
