#include "map/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/random.h"

GridRow *grid_add_row(Grid *grid, int32_t length) {
    grid->rows =
        memory_reserve(grid->rows, &grid->capacity, (size_t)grid->size.h + 1, sizeof(GridRow));
    GridRow *row = &grid->rows[grid->size.h++];
    row->length = length;
    row->floor = memory_new(2 * grid_words(length), sizeof(uint64_t));
    row->wall = row->floor + grid_words(length);
    grid->size.w = int_max(grid->size.w, length);
    return row;
}

void grid_add_tiles(Grid *grid, const Tile *tiles, int32_t length) {
    GridRow *row = grid_add_row(grid, length);
    for (int32_t x = 0; x < length; x += 64) {
        row->floor[x / 64] = tile_bits(tiles + x, int_min(length - x, 64), TILE_FLOOR);
        row->wall[x / 64] = tile_bits(tiles + x, int_min(length - x, 64), TILE_WALL);
    }
}

static Tile row_get(const GridRow *row, uint32_t x) {
    return (Tile)((row->floor[x / 64] >> (x % 64) & 1) * TILE_FLOOR +
                  (row->wall[x / 64] >> (x % 64) & 1) * TILE_WALL);
}

Tile grid_get(const Grid *grid, Point p) {
    if (p.y < 0 || p.y >= grid->size.h || p.x < 0 || p.x >= grid->rows[p.y].length) {
        return TILE_VOID;
    }
    return row_get(&grid->rows[p.y], (uint32_t)p.x);
}

void grid_set(Grid *grid, Point p, Tile tile) {
    uint64_t bit = UINT64_C(1) << (p.x % 64);
    uint64_t *floor = &grid->rows[p.y].floor[p.x / 64];
    uint64_t *wall = &grid->rows[p.y].wall[p.x / 64];
    *floor = tile == TILE_FLOOR ? *floor | bit : *floor & ~bit;
    *wall = tile == TILE_WALL ? *wall | bit : *wall & ~bit;
}

int32_t grid_fill_wall(Grid *grid, Point first, int32_t length) {
    if (first.y < 0 || first.y >= grid->size.h) {
        return 0;
    }
    GridRow *row = &grid->rows[first.y];
    int32_t from = int_max(first.x, 0);
    int32_t to = int_min(first.x + length, row->length);
    for (int32_t x = from - from % WORD_BITS; x < to; x += WORD_BITS) {
        uint64_t bits = bits_between(from - x, to - x);
        row->wall[x / WORD_BITS] |= bits;
        row->floor[x / WORD_BITS] &= ~bits;
    }
    return int_max(to - from, 0);
}

void grid_read(const Grid *grid, Rect area, Tile *tiles) {
    memset(tiles, TILE_VOID, (size_t)area.w * (size_t)area.h);
    for (int32_t y = int_max(area.y, 0); y < int_min(area.y + area.h, grid->size.h); y++) {
        const GridRow row = grid->rows[y];
        Tile *out = tiles + (size_t)(y - area.y) * (size_t)area.w;
        for (int32_t x = int_max(area.x, 0); x < int_min(area.x + area.w, row.length); x++) {
            out[x - area.x] = row_get(&row, (uint32_t)x);
        }
    }
}

uint64_t grid_checksum(const Grid *grid) {
    uint64_t sum = hash_point(0, (Point){grid->size.w, grid->size.h});
    for (int32_t y = 0; y < grid->size.h; y++) {
        const GridRow *row = &grid->rows[y];
        for (size_t i = 0; i < grid_words(row->length); i++) {
            if (row->floor[i] | row->wall[i]) {
                uint64_t place = hash_point(0, (Point){(int32_t)i, y});
                sum += hash_add(hash_add(place, row->floor[i]), row->wall[i]);
            }
        }
    }
    return sum;
}

static uint64_t word_at(const uint64_t *words, int32_t length, int32_t index) {
    return (size_t)index < grid_words(length) ? words[index] : 0;
}

static uint64_t cells_from(const uint64_t *words, int32_t length, int32_t x) {
    int32_t index = floor_div(x, WORD_BITS);
    int32_t shift = floor_mod(x, WORD_BITS);
    return word_at(words, length, index) >> shift | word_at(words, length, index + 1)
                                                        << 1 << (WORD_BITS - 1 - shift);
}

Grid grid_copy(const Grid *grid, Rect area) {
    Grid copy = {0};
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        GridRow *to = grid_add_row(&copy, area.w);
        for (int32_t x = 0; y >= 0 && y < grid->size.h && x < area.w; x += WORD_BITS) {
            const GridRow *from = &grid->rows[y];
            uint64_t inside = bits_between(0, area.w - x);
            to->floor[x / WORD_BITS] = cells_from(from->floor, from->length, area.x + x) & inside;
            to->wall[x / WORD_BITS] = cells_from(from->wall, from->length, area.x + x) & inside;
        }
    }
    return copy;
}

void grid_overlay(Grid *grid, const Grid *part, Point corner) {
    for (int32_t y = int_max(corner.y, 0); y < int_min(corner.y + part->size.h, grid->size.h);
         y++) {
        GridRow *to = &grid->rows[y];
        const GridRow *from = &part->rows[y - corner.y];
        for (int32_t x = 0; x < to->length; x += WORD_BITS) {
            uint64_t inside = bits_between(0, to->length - x);
            to->floor[x / WORD_BITS] |=
                cells_from(from->floor, from->length, x - corner.x) & inside;
            to->wall[x / WORD_BITS] |= cells_from(from->wall, from->length, x - corner.x) & inside;
        }
    }
}

Rect grid_drawn_bounds(const Grid *grid) {
    Rect bounds = {0};
    for (int32_t y = 0; y < grid->size.h; y++) {
        const GridRow *row = &grid->rows[y];
        for (int32_t x = 0; x < row->length; x += WORD_BITS) {
            uint64_t drawn = row->floor[x / WORD_BITS] | row->wall[x / WORD_BITS];
            if (drawn) {
                int32_t first = __builtin_ctzll(drawn);
                int32_t end = WORD_BITS - __builtin_clzll(drawn);
                bounds = rect_union(bounds, (Rect){x + first, y, end - first, 1});
            }
        }
    }
    return bounds;
}

/* Which of the 64 cells from there are not void. */
static uint64_t drawn_from(const Grid *grid, Point p) {
    if (p.y < 0 || p.y >= grid->size.h) {
        return 0;
    }
    const GridRow *row = &grid->rows[p.y];
    return cells_from(row->floor, row->length, p.x) | cells_from(row->wall, row->length, p.x);
}

bool grid_find_leak(const Grid *grid, Point *leak) {
    for (Point p = {0, 0}; p.y < grid->size.h; p.y++) {
        for (p.x = 0; p.x < grid->rows[p.y].length; p.x += WORD_BITS) {
            uint64_t enclosed = UINT64_MAX;
            for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
                enclosed &= drawn_from(grid, point_step(p, direction));
            }
            uint64_t leaking = grid->rows[p.y].floor[p.x / WORD_BITS] & ~enclosed;
            if (leaking) {
                *leak = (Point){p.x + __builtin_ctzll(leaking), p.y};
                return true;
            }
        }
    }
    return false;
}

void grid_close(Grid *grid) {
    for (int32_t y = 0; y < grid->size.h; y++) {
        GridRow *row = &grid->rows[y];
        for (int32_t x = 0; x < row->length; x += WORD_BITS) {
            uint64_t near = 0;
            for (int32_t j = int_max(y - 1, 0); j <= int_min(y + 1, grid->size.h - 1); j++) {
                for (int32_t i = x - 1; i <= x + 1; i++) {
                    near |= cells_from(grid->rows[j].floor, grid->rows[j].length, i);
                }
            }
            row->wall[x / WORD_BITS] |= near & ~row->floor[x / WORD_BITS];
        }
    }
}

void grid_free(Grid *grid) {
    for (int32_t y = 0; y < grid->size.h; y++) {
        free(grid->rows[y].floor);
    }
    free(grid->rows);
    *grid = (Grid){0};
}
