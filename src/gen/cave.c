/* Chambers and tunnels are sketched on a lattice, then weathered by noise and a cellular automaton.
 * The thread of each tunnel is kept in the marks, so weathering cannot close it. */
#include <stdlib.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/progress.h"
#include "gen/canvas.h"
#include "gen/lattice.h"
#include "gen/styles.h"
#include "map/flood.h"

#define BRAID_PERCENT 100
#define SHORTCUT_PERCENT 10
#define WIDE_PERCENT 15
#define PILLAR_TRIES 3

static const Size pitch = {16, 8};

typedef struct {
    Grid *grid;
    Rng *rng;
    Lattice lattice;
    uint64_t site_seed;
} Cave;

/* Where the tunnels of a plot meet. */
static Point site(const Cave *cave, Point node) {
    Rect plot = lattice_plot(&cave->lattice, node);
    Rng rng = {hash_point(cave->site_seed, node)};
    return canvas_pick(&rng, (Rect){plot.x + plot.w / 4, plot.y + plot.h / 4,
                                    plot.w - plot.w / 4 * 2, plot.h - plot.h / 4 * 2});
}

static void sketch_chamber(Cave *cave, Point centre) {
    for (int32_t lobes = rng_between(cave->rng, 1, 3); lobes > 0; lobes--) {
        Point middle = canvas_pick(cave->rng, (Rect){centre.x - 3, centre.y - 1, 7, 3});
        Point size = canvas_pick(cave->rng, (Rect){5, 3, 6, 4});
        canvas_dig_oval(cave->grid,
                        (Rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y});
    }
}

static void sketch_stretch(Cave *cave, Point from, Point to) {
    bool wide = rng_percent(cave->rng, WIDE_PERCENT);
    while (!point_equal(from, to)) {
        Point left = point_sub(to, from);
        if (rng_below(cave->rng, int_abs(left.x) + int_abs(left.y)) < int_abs(left.x)) {
            from.x += int_sign(left.x);
        } else {
            from.y += int_sign(left.y);
        }
        canvas_row(cave->grid, PLANE_MARKS, from.y)[from.x / WORD_BITS] |= UINT64_C(1)
                                                                           << from.x % WORD_BITS;
        if (wide) {
            canvas_fill(cave->grid, PLANE_FLOOR, (Rect){from.x - 1, from.y, 2, 2});
        }
    }
}

static void sketch_tunnel(Cave *cave, Point from, Point to) {
    Point middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    Point bend =
        canvas_clamp(canvas_pick(cave->rng, rect_around(middle, 2)), canvas_interior(cave->grid));
    sketch_stretch(cave, from, bend);
    sketch_stretch(cave, bend, to);
}

static void sketch_plot(Cave *cave, Point node) {
    Point here = site(cave, node);
    canvas_fill(cave->grid, PLANE_MARKS, canvas_cell(here));
    sketch_chamber(cave, here);
    for (Direction side = DIR_E; side <= DIR_S; side += 2) {
        Point next = point_step(node, side);
        if (next.x < cave->lattice.count.w && next.y < cave->lattice.count.h &&
            (lattice_is_linked(&cave->lattice, node, side) ||
             rng_percent(cave->rng, SHORTCUT_PERCENT))) {
            sketch_tunnel(cave, here, site(cave, next));
        }
    }
}

/* An eighth of the floor caves in and a quarter of the rock crumbles. */
static void weather(Grid *grid, Rng *rng) {
    for (int32_t y = 1; y < grid->size.h - 1; y++) {
        uint64_t *floor = grid->rows[y].floor;
        for (size_t i = 0; i < grid_words(grid->size.w); i++) {
            uint64_t flips = rng_next(rng);
            flips &= rng_next(rng);
            flips &= rng_next(rng) | ~floor[i];
            floor[i] ^= flips;
        }
    }
}

/* A number from 0 to 3 for each of 64 cells. */
typedef struct {
    uint64_t ones, twos;
} Tally;

static Tally add_bits(uint64_t a, uint64_t b, uint64_t c) {
    return (Tally){a ^ b ^ c, (a & b) | (c & (a | b))};
}

/* Counts the floor among each cell and the two beside it. */
static void tally_row(const uint64_t *floor, size_t words, Tally *tallies) {
    for (size_t i = 0; i < words; i++) {
        uint64_t west = floor[i] << 1 | (i > 0 ? floor[i - 1] >> (WORD_BITS - 1) : 0);
        uint64_t east = floor[i] >> 1 | (i + 1 < words ? floor[i + 1] << (WORD_BITS - 1) : 0);
        tallies[i] = add_bits(west, floor[i], east);
    }
}

static uint64_t five_or_more(Tally a, Tally b, Tally c) {
    Tally low = add_bits(a.ones, b.ones, c.ones);
    Tally high = add_bits(a.twos, b.twos, c.twos);
    return (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
}

/* Each cell becomes what most of the nine round it are. */
static void smooth(Grid *grid) {
    size_t words = grid_words(grid->size.w);
    Tally *tallies = memory_new(3 * words, sizeof(Tally));
    tally_row(grid->rows[1].floor, words, tallies + words);
    for (int32_t y = 1; y < grid->size.h - 1; y++) {
        tally_row(grid->rows[y + 1].floor, words, tallies + (size_t)(y + 1) % 3 * words);
        for (size_t i = 0; i < words; i++) {
            int32_t left = (int32_t)i * WORD_BITS;
            uint64_t floor = five_or_more(tallies[i], tallies[words + i], tallies[2 * words + i]);
            grid->rows[y].floor[i] = floor & bits_between(1 - left, grid->size.w - 1 - left);
        }
    }
    free(tallies);
}

static void reopen_tunnels(Grid *grid) {
    for (int32_t y = 1; y < grid->size.h - 1; y++) {
        for (size_t i = 0; i < grid_words(grid->size.w); i++) {
            grid->rows[y].floor[i] |= canvas_row(grid, PLANE_MARKS, y)[i];
        }
    }
}

static void add_stalagmites(Cave *cave, Point node) {
    for (int32_t i = 0; i < PILLAR_TRIES; i++) {
        Point p = canvas_pick(cave->rng, lattice_plot(&cave->lattice, node));
        canvas_add_pillar(cave->grid, (Rect){p.x, p.y, 1 + (i == 0), 1});
    }
}

static void for_each_plot(Cave *cave, const char *subject, void (*visit)(Cave *cave, Point node)) {
    for (int32_t y = 0; y < cave->lattice.count.h; y++) {
        progress_update(subject, y, cave->lattice.count.h);
        for (int32_t x = 0; x < cave->lattice.count.w; x++) {
            visit(cave, (Point){x, y});
        }
    }
}

Point cave_dig(Grid *grid, Rng *rng) {
    Cave cave = {.grid = grid, .rng = rng, .site_seed = rng_next(rng)};
    cave.lattice = lattice_weave(canvas_interior(grid), pitch, BRAID_PERCENT, rng);
    for_each_plot(&cave, "chambers", sketch_plot);
    weather(grid, rng);
    reopen_tunnels(grid);
    smooth(grid);
    smooth(grid);
    reopen_tunnels(grid);
    for_each_plot(&cave, "stalagmites", add_stalagmites);
    Point start =
        site(&cave, canvas_pick(rng, (Rect){0, 0, cave.lattice.count.w, cave.lattice.count.h}));
    canvas_fill(grid, PLANE_FLOOR, canvas_cell(start));
    flood_keep_reachable(grid, start);
    lattice_free(&cave.lattice);
    return start;
}
