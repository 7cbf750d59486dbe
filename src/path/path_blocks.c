#include "path/path_blocks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define LAST (PATH_BLOCK - 1)

/* Swaps the two off-diagonal quarters of the square, then of each quarter, and so on. */
static void transpose(uint64_t lines[PATH_BLOCK]) {
    uint64_t low = UINT32_MAX;
    for (uint32_t half = PATH_BLOCK / 2; half > 0; half /= 2, low ^= low << half) {
        for (uint32_t first = 0; first < PATH_BLOCK; first += 2 * half) {
            for (uint32_t i = first; i < first + half; i++) {
                uint64_t difference = (lines[i] >> half ^ lines[i + half]) & low;
                lines[i] ^= difference << half;
                lines[i + half] ^= difference;
            }
        }
    }
}

static Point corner_of(Point p) {
    return (Point){p.x - (int32_t)path_offset(p.x), p.y - (int32_t)path_offset(p.y)};
}

static PathBlock *read_block(PathBlocks *blocks, Point corner) {
    PathBlock *block = memory_new(1, sizeof *block);
    uint64_t *rows = block->lines[0];
    block->corner = corner;
    blocks->ground.read(blocks->ground.self, corner, rows);
    if (point_equal(corner, corner_of(blocks->origin))) {
        rows[path_offset(blocks->origin.y)] |= UINT64_C(1) << path_offset(blocks->origin.x);
    }
    for (int32_t y = 0; y < PATH_BLOCK; y++) {
        blocks->open_cells += __builtin_popcountll(rows[y]);
    }
    memcpy(block->lines[1], rows, sizeof block->lines[1]);
    transpose(block->lines[1]);
    return block;
}

PathBlock *path_blocks_find(PathBlocks *blocks, Point p) {
    Point corner = corner_of(p);
    Point key = {corner.x / PATH_BLOCK, corner.y / PATH_BLOCK};
    int32_t index = point_table_get(&blocks->table, key);
    if (index == POINT_ABSENT) {
        index = (int32_t)blocks->count++;
        blocks->all = memory_reserve(blocks->all, &blocks->capacity, blocks->count, sizeof(void *));
        blocks->all[index] = read_block(blocks, corner);
        point_table_set(&blocks->table, key, index);
    }
    blocks->recent = blocks->all[index];
    return blocks->recent;
}

void path_blocks_free(PathBlocks *blocks) {
    for (size_t i = 0; i < blocks->count; i++) {
        free(blocks->all[i]);
    }
    free(blocks->all);
    point_table_free(&blocks->table);
}

/* The row, or the column, of a block that passes through a cell. */
static inline uint64_t line_through(PathBlocks *blocks, Point p, bool vertical) {
    return path_blocks_at(blocks, p)->lines[vertical][path_offset(vertical ? p.x : p.y)];
}

static inline uint64_t openings(uint64_t side, bool forwards) {
    return side & ~(forwards ? side << 1 : side >> 1);
}

int32_t path_blocks_scan(PathBlocks *blocks, Point from, Direction direction, Point goal) {
    bool vertical = direction == DIR_N || direction == DIR_S;
    bool forwards = direction == DIR_E || direction == DIR_S;
    Point first = point_step(from, direction);
    uint32_t at = path_offset(vertical ? first.y : first.x);
    uint64_t walls = ~line_through(blocks, first, vertical);
    if (walls >> at & 1) {
        return 0;
    }
    /* An opening in a block's first cell is assumed, which costs a stop but no wrong answer. */
    Point aside = {vertical, !vertical};
    uint64_t stops = walls | UINT64_C(1) << (forwards ? LAST : 0) |
                     openings(line_through(blocks, point_add(first, aside), vertical), forwards) |
                     openings(line_through(blocks, point_sub(first, aside), vertical), forwards);
    int32_t steps =
        1 + (forwards ? __builtin_ctzll(stops >> at) : __builtin_clzll(stops << (LAST - at)));
    Point gap = forwards ? point_sub(goal, from) : point_sub(from, goal);
    int32_t to_goal = vertical ? gap.y : gap.x;
    if ((vertical ? gap.x : gap.y) == 0 && to_goal > 0 && to_goal < steps) {
        return to_goal;
    }
    uint32_t stop = forwards ? at + (uint32_t)steps - 1 : at - (uint32_t)steps + 1;
    return walls >> stop & 1 ? 1 - steps : steps;
}
