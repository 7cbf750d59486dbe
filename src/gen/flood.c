#include "gen/flood.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/progress.h"
#include "gen/canvas.h"

/* Words that have gained cells: x counts words, y rows. */
typedef struct {
    Point *words;
    size_t count, capacity;
} Front;

static void wet(Grid *grid, Front *front, Point word, uint64_t seeds) {
    uint64_t *reached = &canvas_row(grid, PLANE_MARKS, word.y)[word.x];
    uint64_t dry = grid->rows[word.y].floor[word.x] & ~*reached;
    if (seeds & dry) {
        *reached |= bits_spread(seeds, dry);
        front->words =
            memory_reserve(front->words, &front->capacity, front->count + 1, sizeof(Point));
        front->words[front->count++] = word;
    }
}

/* The outermost cells are never floor, so no row outside the grid is touched. */
static void wet_neighbours(Grid *grid, Front *front, Point word) {
    uint64_t reached = canvas_row(grid, PLANE_MARKS, word.y)[word.x];
    wet(grid, front, point_step(word, DIR_N), reached);
    wet(grid, front, point_step(word, DIR_S), reached);
    if (reached & 1) {
        wet(grid, front, point_step(word, DIR_W), reached << (WORD_BITS - 1));
    }
    if (reached >> (WORD_BITS - 1)) {
        wet(grid, front, point_step(word, DIR_E), 1);
    }
}

void flood_keep_reachable(Grid *grid, Point start) {
    size_t row_bytes = grid_words(grid->size.w) * sizeof(uint64_t);
    for (int32_t y = 0; y < grid->size.h; y++) {
        memset(canvas_row(grid, PLANE_MARKS, y), 0, row_bytes);
    }
    Front fronts[2] = {0};
    wet(grid, &fronts[0], (Point){start.x / WORD_BITS, start.y},
        UINT64_C(1) << start.x % WORD_BITS);
    for (size_t now = 0; fronts[now].count > 0; now = 1 - now) {
        progress_update("connections", 0, 0);
        while (fronts[now].count > 0) {
            wet_neighbours(grid, &fronts[1 - now], fronts[now].words[--fronts[now].count]);
        }
    }
    for (int32_t y = 0; y < grid->size.h; y++) {
        memcpy(grid->rows[y].floor, canvas_row(grid, PLANE_MARKS, y), row_bytes);
    }
    free(fronts[0].words);
    free(fronts[1].words);
}
