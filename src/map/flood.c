#include "map/flood.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/progress.h"

/* Words that have gained cells: x counts words, y rows. */
typedef struct {
    Point *words;
    size_t count, capacity;
} Front;

static void wet(Grid *grid, Front *front, Point word, uint64_t seeds) {
    if (word.y < 0 || word.y >= grid->size.h ||
        (size_t)word.x >= grid_words(grid->rows[word.y].length)) {
        return;
    }
    uint64_t *reached = &grid->rows[word.y].wall[word.x];
    uint64_t dry = grid->rows[word.y].floor[word.x] & ~*reached;
    if (seeds & dry) {
        *reached |= bits_spread(seeds, dry);
        front->words =
            memory_reserve(front->words, &front->capacity, front->count + 1, sizeof(Point));
        front->words[front->count++] = word;
    }
}

static void wet_neighbours(Grid *grid, Front *front, Point word) {
    uint64_t reached = grid->rows[word.y].wall[word.x];
    wet(grid, front, point_step(word, DIR_N), reached);
    wet(grid, front, point_step(word, DIR_S), reached);
    if (reached & 1) {
        wet(grid, front, point_step(word, DIR_W), reached << (WORD_BITS - 1));
    }
    if (reached >> (WORD_BITS - 1)) {
        wet(grid, front, point_step(word, DIR_E), 1);
    }
}

static size_t bytes_of(const GridRow *row) {
    return grid_words(row->length) * sizeof(uint64_t);
}

void flood_mark_reachable(Grid *grid, Point start) {
    for (int32_t y = 0; y < grid->size.h; y++) {
        memset(grid->rows[y].wall, 0, bytes_of(&grid->rows[y]));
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
    free(fronts[0].words);
    free(fronts[1].words);
}

void flood_keep_reachable(Grid *grid, Point start) {
    flood_mark_reachable(grid, start);
    for (int32_t y = 0; y < grid->size.h; y++) {
        memcpy(grid->rows[y].floor, grid->rows[y].wall, bytes_of(&grid->rows[y]));
    }
}
