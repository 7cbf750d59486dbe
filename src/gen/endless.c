/* The endless world. Each chunk is a level of its own, in a style that its district favours, joined
 * to each neighbour by a gate that both derive from the seed. Two roads cross at (0, 0), so that
 * one can walk straight for ever. */
#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "gen/canvas.h"
#include "gen/generate.h"
#include "gen/styles.h"

#define SIDE MAP_CHUNK_SIDE
#define DISTRICT 3
#define GATE_MARGIN 6

typedef Point Digger(Grid *grid, Rng *rng);

static Point dig_hall(Grid *grid, Rng *rng) {
    int32_t margin = rng_between(rng, 3, 9);
    int32_t pitch = rng_between(rng, 4, 7);
    int32_t pillar = rng_between(rng, 1, 2);
    Rect hall = rect_grow((Rect){0, 0, SIDE, SIDE}, -margin);
    if (rng_percent(rng, 50)) {
        canvas_dig_oval(grid, hall);
    } else {
        canvas_fill(grid, PLANE_FLOOR, hall);
    }
    for (int32_t y = SIDE / 2 % pitch + 1; y < SIDE; y += pitch) {
        for (int32_t x = SIDE / 2 % pitch + 1; x < SIDE; x += pitch) {
            canvas_add_pillar(grid, (Rect){x, y, pillar, pillar});
        }
    }
    return (Point){SIDE / 2, SIDE / 2};
}

static Point dig_ruins(Grid *grid, Rng *rng) {
    canvas_dig_oval(grid, canvas_interior(grid));
    for (int32_t i = 0; i < 90; i++) {
        Point at = canvas_pick(rng, canvas_interior(grid));
        int32_t length = rng_between(rng, 2, 9);
        bool lies_flat = rng_percent(rng, 60);
        Rect wall = {at.x, at.y, lies_flat ? length : 1, lies_flat ? 1 : length / 2};
        if (!rect_contains(wall, (Point){SIDE / 2, SIDE / 2})) {
            canvas_add_pillar(grid, wall);
        }
    }
    return (Point){SIDE / 2, SIDE / 2};
}

static Digger *choose_digger(uint64_t seed, Point chunk, Rng *rng) {
    static Digger *const diggers[] = {rooms_dig, cave_dig,  dig_hall, cave_dig,
                                      rooms_dig, dig_ruins, maze_dig};
    Rng district = {
        hash_point(~seed, (Point){floor_div(chunk.x, DISTRICT), floor_div(chunk.y, DISTRICT)})};
    Rng *chooser = rng_percent(rng, 40) ? rng : &district;
    /* A whole district of mazes would be a chore. */
    return diggers[rng_below(chooser, (int32_t)COUNT_OF(diggers) - (chooser == &district))];
}

static bool is_floor(const Grid *grid, Point p) {
    return grid->rows[p.y].floor[0] >> p.x & 1;
}

/* Digs from a gate towards the chunk's heart, until it meets floor that was there before. */
static void dig_inwards(Grid *grid, const uint64_t *before, Point p, Point heart, Rng *rng) {
    while (!(before[p.y] >> p.x & 1)) {
        grid->rows[p.y].floor[0] |= bits_between(p.x, p.x + 1);
        Point apart = point_sub(heart, p);
        bool on_side = p.x == 0 || p.x == SIDE - 1;
        bool on_end = p.y == 0 || p.y == SIDE - 1;
        int32_t across = int_abs(apart.x);
        if (on_side || (!on_end && rng_below(rng, across + int_abs(apart.y)) < across)) {
            p.x += int_sign(apart.x);
        } else {
            p.y += int_sign(apart.y);
        }
    }
}

static int32_t gate_at(uint64_t seed, Point chunk, Direction side) {
    Rng rng = {hash_point(hash_add(seed, side), chunk)};
    return rng_between(&rng, GATE_MARGIN, SIDE - 1 - GATE_MARGIN);
}

static void dig_gates(Grid *grid, uint64_t seed, Point chunk, Point heart, Rng *rng) {
    uint64_t before[SIDE];
    for (int32_t y = 0; y < SIDE; y++) {
        before[y] = grid->rows[y].floor[0];
    }
    const Point gates[] = {{gate_at(seed, chunk, DIR_N), 0},
                           {gate_at(seed, point_step(chunk, DIR_S), DIR_N), SIDE - 1},
                           {0, gate_at(seed, chunk, DIR_W)},
                           {SIDE - 1, gate_at(seed, point_step(chunk, DIR_E), DIR_W)}};
    for (size_t i = 0; i < COUNT_OF(gates); i++) {
        dig_inwards(grid, before, gates[i], heart, rng);
    }
}

static bool read_chunk(void *self, Rect area, Tile *tiles, Error *error) {
    (void)error;
    uint64_t seed = *(const uint64_t *)self;
    Point chunk = {area.x / SIDE, area.y / SIDE};
    Rng rng = {hash_point(seed, chunk)};
    Grid grid = {0};
    for (int32_t y = 0; y < SIDE; y++) {
        grid_add_row(&grid, SIDE);
    }
    Digger *dig = choose_digger(seed, chunk, &rng);
    Point heart = dig(&grid, &rng);
    dig_gates(&grid, seed, chunk, heart, &rng);
    for (Point p = {0, 0}; p.y < SIDE; p.y++) {
        for (p.x = 0; p.x < SIDE; p.x++) {
            Point cell = {area.x + p.x, area.y + p.y};
            bool is_road = cell.x == 0 || cell.y == 0 || int_abs(cell.x) + int_abs(cell.y) <= 6;
            tiles[p.y * SIDE + p.x] = is_road || is_floor(&grid, p) ? TILE_FLOOR : TILE_WALL;
        }
    }
    grid_free(&grid);
    return true;
}

Map *generate_endless(uint64_t seed) {
    const int32_t reach = COORDINATE_LIMIT / SIDE * SIDE;
    return map_new((Map){
        .kind = MAP_ENDLESS,
        .bounds = {-reach, -reach, 2 * reach, 2 * reach},
        .chunk_size = {SIDE, SIDE},
        .checksum = hash_add(0, seed),
        .source = {.self = memory_clone(&seed, 1, sizeof seed), .read = read_chunk, .free = free}});
}
