#include "rules1/atlas.h"

#include "gen/canvas.h"
#include "rules1/rules.h"

#define CRYPT_COUNT 14

/* A bare maze leaves no room to dodge. */
static void open_crypts(Grid *grid, Rng *rng) {
    for (int32_t i = 0; i < CRYPT_COUNT; i++) {
        Point at = canvas_pick(rng, canvas_interior(grid));
        int32_t width = rng_between(rng, 3, 5) * 2 + 1;
        int32_t height = rng_between(rng, 1, 2) * 2 + 1;
        Rect crypt = {(at.x - width / 2) | 1, (at.y - height / 2) | 1, width, height};
        canvas_fill(grid, PLANE_FLOOR, crypt);
        canvas_erase(grid, PLANE_MARKS, crypt);
    }
}

static Map *generate(uint64_t seed, int32_t depth) {
    const TierRule *tier = &r1_rules()->tiers[depth - 1];
    Rng rng = {hash_add(seed, (uint64_t)depth)};
    Grid grid = {0};
    Point start = generate_grid(tier->style, tier->size, rng_next(&rng), &grid);
    if (tier->style == STYLE_MAZE) {
        open_crypts(&grid, &rng);
    }
    return map_from_grid(&grid, start);
}

/* A generated map has its seed for a checksum, so one atlas can serve game after game. */
Map *r1_atlas_map(Atlas *atlas, uint64_t seed, int32_t depth) {
    Map **slot = &atlas->maps[depth - 1];
    if (atlas->is_generated && (!*slot || (*slot)->checksum != seed)) {
        Map *map = generate(seed, depth);
        map->checksum = seed;
        map_free(*slot);
        *slot = map;
    }
    return *slot;
}
