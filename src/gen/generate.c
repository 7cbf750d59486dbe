#include "gen/generate.h"

#include "base/bits.h"
#include "gen/styles.h"

static const struct {
    const char *name;
    Point (*dig)(Grid *grid, Rng *rng);
} styles[STYLE_COUNT] = {
    [STYLE_ROOMS] = {"rooms", rooms_dig},
    [STYLE_CAVE] = {"cave", cave_dig},
    [STYLE_MAZE] = {"maze", maze_dig},
};

const char *style_name(Style style) {
    return styles[style].name;
}

Point generate_grid(Style style, Size size, uint64_t seed, Grid *grid) {
    for (int32_t y = 0; y < size.h; y++) {
        grid_add_row(grid, size.w);
    }
    Rng rng = {hash_add(seed, style)};
    Point start = styles[style].dig(grid, &rng);
    for (int32_t y = 0; y < size.h; y++) {
        GridRow *row = &grid->rows[y];
        for (int32_t word = 0; word * WORD_BITS < size.w; word++) {
            row->wall[word] = ~row->floor[word] & bits_between(0, size.w - word * WORD_BITS);
        }
    }
    return start;
}
