#include "rules2/prefetch.h"

#include "base/memory.h"
#include "rules2/monster.h"

static void prefetch_band(const uint64_t words[PLANE_SIDE], int32_t middle) {
    __builtin_prefetch(&words[int_max(middle - SIGHT_RADIUS, 0)]);
    __builtin_prefetch(&words[middle]);
    __builtin_prefetch(&words[int_min(middle + SIGHT_RADIUS + 1, PLANE_SIDE - 1)]);
}

static void prefetch_heads(const Game *game) {
    memory_prefetch(game, offsetof(Game, view.line));
    memory_prefetch(&game->floor, offsetof(Floor, ways) + sizeof(Way));
}

static void prefetch_turn(const Game *game) {
    const Floor *floor = &game->floor;
    Point hero = game->hero.at;
    prefetch_band(game->view.line.rows, hero.y);
    prefetch_band(game->view.visible.rows, hero.y);
    prefetch_band(floor->clear.rows, hero.y);
    prefetch_band(floor->in_row, hero.y);
    prefetch_band(floor->in_column, hero.x);
    __builtin_prefetch(&floor->open.rows[hero.y]);
    __builtin_prefetch(&floor->safe.rows[hero.y]);
    __builtin_prefetch(&floor->wet.rows[hero.y]);
    __builtin_prefetch(&floor->harmful.rows[hero.y]);
    __builtin_prefetch(&floor->occupied.rows[hero.y]);
    for (int32_t y = int_max(hero.y - 1, 0); y <= int_min(hero.y + 1, PLANE_SIDE - 1); y++) {
        __builtin_prefetch(&floor->rows[y].grounds[hero.x]);
        __builtin_prefetch(game->view.memo.bands[y % MEMO_SIDE][(hero.x + 1) % MEMO_SIDE]);
        __builtin_prefetch(
            game->view.memo.bands[y % MEMO_SIDE][(hero.x + MEMO_SIDE - 1) % MEMO_SIDE]);
    }
    __builtin_prefetch(game->view.memo.blocks[hero.y % MEMO_SIDE]);
}

static void prefetch_look(const Game *game) {
    const Floor *floor = &game->floor;
    Point hero = game->hero.at;
    prefetch_band(floor->hiding.rows, hero.y);
    prefetch_band(floor->glow.rows, hero.y);
    prefetch_band(floor->stale.rows, hero.y);
    __builtin_prefetch(&floor->littered.rows[hero.y]);
    memory_prefetch(game->happenings, sizeof(Happening));
    for (MonsterSet set = floor->busy | crowd_near(floor, hero, WANDER_DISTANCE); set;) {
        const Actor *monster = crowd_take(floor, &set);
        __builtin_prefetch(monster);
        __builtin_prefetch(&monster->rest);
        __builtin_prefetch(&monster->gave_ground);
    }
}

static void prefetch_ground(const Game *game) {
    int32_t top = sight_band_top(game->hero.at);
    memory_prefetch(game->floor.known_grounds[int_max(top - 1, 0)], (SIGHT_BAND + 1) * PLANE_SIDE);
}

void prefetch_game(const Game *game, PrefetchStage stage) {
    static void (*const stages[PREFETCH_STAGES])(const Game *game) = {
        prefetch_heads, prefetch_turn, prefetch_look, prefetch_ground};
    stages[stage](game);
}
