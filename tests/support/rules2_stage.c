#include "support/rules2_stage.h"

#include "rules/set_pieces.h"
#include "rules2/journey.h"
#include "rules2/look.h"
#include "rules2/turn.h"
#include "support/support.h"

static Game *start(Map *const *maps, int32_t count, GameSetup setup) {
    static Game game;
    static Map *held[STAGE_MAP_LIMIT];
    static Atlas atlas;
    static SetPieces set_pieces;
    for (int32_t i = 0; i < STAGE_MAP_LIMIT; i++) {
        held[i] = i < count ? maps[i] : NULL;
    }
    atlas = (Atlas){.is_generated = !maps,
                    .count = maps ? count : DUNGEON_FLOORS,
                    .maps = held,
                    .set_pieces = &set_pieces};
    setup.atlas = &atlas;
    Error error;
    assert_true(turn_start(&game, &setup, &error));
    return &game;
}

Game *stage_maps(Map *const *maps, int32_t count, uint64_t seed) {
    return start(maps, count, (GameSetup){.seed = seed});
}

Game *stage_arena(Hour hour) {
    return start(NULL, 0, (GameSetup){.is_arena = true, .hour = (int32_t)hour});
}

void stage_act(Game *game, Action action) {
    const char *refusal = turn_take(game, action);
    if (refusal) {
        fail_msg("seed %d, turn %d: %s", (int)game->seed, (int)game->turn, refusal);
    }
}

void stage_ground(Game *game, int32_t ground, Point p) {
    stage_act(game, (Action){ACTION_PLACE, .target = p, .thing = {THING_GROUND, ground}});
}

Actor *stage_monster(Game *game, Species species, Point p, Mood mood) {
    Thing thing = {THING_MONSTER, (int32_t)species};
    stage_act(game, (Action){ACTION_PLACE, .target = p, .thing = thing, .mood = mood});
    return crowd_at(&game->floor, floor_from_level(&game->floor, p));
}

void stage_clear(Game *game) {
    Floor *floor = &game->floor;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        floor->guardians -= actor_is(&floor->monsters[i], TRAIT_GUARDIAN);
        plane_put(&floor->occupied, floor->monsters[i].at, false);
    }
    crowd_clear(floor);
    look_around(game);
}

int32_t stage_travel(Game *game, TravelKind kind, Point target) {
    Travel travel = {.kind = kind, .target = target};
    int32_t steps = 0;
    for (Action step; journey_next(game, &travel, &step); steps++) {
        stage_act(game, step);
    }
    path_free(&travel.path);
    return steps;
}

Plane stage_reachable(const Game *game) {
    Plane reached = {0};
    plane_put(&reached, game->hero.at, true);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int32_t y = 0; y < game->floor.height; y++) {
            uint64_t beside = row_widen(reached.rows[y]) | plane_row(&reached, y - 1) |
                              plane_row(&reached, y + 1);
            uint64_t added = beside & game->floor.safe.rows[y] & ~reached.rows[y];
            reached.rows[y] |= added;
            has_grown |= added != 0;
        }
    }
    return reached;
}
