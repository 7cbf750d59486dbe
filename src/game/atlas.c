#include "game/atlas.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gen/canvas.h"

#define CRYPT_COUNT 14

Atlas *atlas_new(const Rules *rules, uint64_t seed, Map *const *maps, int32_t count) {
    Atlas atlas = {rules, seed, count == 0, count ? count : DUNGEON_DEPTH, NULL};
    atlas.maps = count ? memory_clone(maps, (size_t)count, sizeof(Map *))
                       : memory_new(DUNGEON_DEPTH, sizeof(Map *));
    return memory_clone(&atlas, 1, sizeof atlas);
}

void atlas_free(Atlas *atlas) {
    for (int32_t i = 0; atlas && i < atlas->count; i++) {
        map_free(atlas->maps[i]);
    }
    free(atlas ? atlas->maps : NULL);
    free(atlas);
}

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

Map *atlas_map(Atlas *atlas, int32_t depth) {
    if (!atlas->maps[depth - 1]) {
        const TierRule *tier = &atlas->rules->tiers[depth - 1];
        Rng rng = {hash_add(atlas->seed, (uint64_t)depth)};
        Grid grid = {0};
        Point start = generate_grid(tier->style, tier->size, rng_next(&rng), &grid);
        if (tier->style == STYLE_MAZE) {
            open_crypts(&grid, &rng);
        }
        atlas->maps[depth - 1] = map_from_grid(&grid, start);
    }
    return atlas->maps[depth - 1];
}
