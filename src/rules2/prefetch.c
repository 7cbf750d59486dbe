#include "rules2/prefetch.h"

#include "base/memory.h"

#define USUAL_MONSTERS 20

void prefetch_game(const Game *game, Point hero) {
    const Floor *floor = &game->floor;
    const Plane *planes[] = {&game->view.line, &game->view.visible, &floor->clear,
                             &floor->hiding,   &floor->glow,        &floor->stale};
    int32_t top = int_clamp(hero.y - PATCH_RADIUS, 0, PLANE_SIDE - PATCH_SIDE);
    int32_t x = int_clamp(hero.x, 0, PLANE_SIDE - 1);
    int32_t y = top + PATCH_RADIUS;
    memory_prefetch(game, offsetof(Game, view.line));
    memory_prefetch(&game->happening_count, 2 * sizeof(Happening));
    memory_prefetch(floor, offsetof(Floor, promises));
    __builtin_prefetch(&floor->open.rows[y]);
    __builtin_prefetch(&floor->safe.rows[y]);
    __builtin_prefetch(&floor->wet.rows[y]);
    __builtin_prefetch(&floor->harmful.rows[y]);
    __builtin_prefetch(&floor->littered.rows[y]);
    __builtin_prefetch(&floor->occupied.rows[y]);
    __builtin_prefetch(&floor->rows[y].grounds[x]);
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        memory_prefetch(&planes[i]->rows[top], PATCH_SIDE * sizeof(uint64_t));
    }
    memory_prefetch(&floor->monster_count, USUAL_MONSTERS * sizeof(Actor));
    for (int32_t i = 0; i < PATCH_SIDE; i++) {
        __builtin_prefetch(&floor->rows[top + i].known_grounds[x]);
    }
}
