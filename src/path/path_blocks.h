/* The ground that one search has read, as rows and as columns of bits, and straight scans of it. */
#pragma once

#include "base/point_table.h"
#include "path/path.h"

typedef struct PathBlock {
    Point corner;
    uint64_t lines[2][PATH_BLOCK]; /* the rows, then the columns */
    uint32_t pages[2][PATH_BLOCK]; /* for each of two searches: see path_search.c */
} PathBlock;

/* Starts as {ground, origin}. */
typedef struct {
    PathGround ground;
    Point origin; /* counts as open */
    PathBlock **all;
    size_t count, capacity;
    PointTable table;
    PathBlock *recent;
    int64_t open_cells;
} PathBlocks;

/* The block that holds a cell, read if need be. */
PathBlock *path_blocks_find(PathBlocks *blocks, Point p);
void path_blocks_free(PathBlocks *blocks);

static inline uint32_t path_offset(int32_t coordinate) {
    return (uint32_t)coordinate % PATH_BLOCK;
}

static inline PathBlock *path_blocks_at(PathBlocks *blocks, Point p) {
    PathBlock *recent = blocks->recent;
    if (recent && (uint32_t)((p.x - recent->corner.x) | (p.y - recent->corner.y)) < PATH_BLOCK) {
        return recent;
    }
    return path_blocks_find(blocks, p);
}

static inline bool path_blocks_open(PathBlocks *blocks, Point p) {
    return path_blocks_at(blocks, p)->lines[0][path_offset(p.y)] >> path_offset(p.x) & 1;
}

/* Goes straight from `from` to the first cell where a shortest path may have to turn or stop: one
 * with an opening at its side that the cell before lacked, the goal, or the last of a block.
 * Returns the number of steps there or, if a wall comes first, minus the number before the wall. */
int32_t path_blocks_scan(PathBlocks *blocks, Point from, Direction direction, Point goal);
