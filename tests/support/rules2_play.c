#include "support/rules2_play.h"

#include "rules/set_pieces.h"
#include "rules2/check.h"
#include "rules2/gift.h"
#include "rules2/legal.h"
#include "rules2/level/furnish.h"
#include "rules2/level/level.h"
#include "rules2/look.h"
#include "rules2/route.h"
#include "rules2/turn.h"
#include "support/support.h"

Game *rules2_begin(Map *map, uint64_t seed, Hero hero, Hour hour) {
    static Game game;
    static Map *maps[DUNGEON_FLOORS];
    static Atlas atlas;
    static SetPieces set_pieces;
    Error error;
    maps[0] = map;
    atlas = (Atlas){.is_generated = !map,
                    .count = map ? 1 : DUNGEON_FLOORS,
                    .maps = maps,
                    .set_pieces = &set_pieces};
    GameSetup setup = {&atlas, seed, .hero = (int32_t)hero, .hour = (int32_t)hour};
    assert_true(turn_start(&game, &setup, &error));
    return &game;
}

void rules2_skip_ahead(Game *game, int32_t depth, Rng *rng) {
    Biome biome =
        depth == DUNGEON_FLOORS ? BIOME_BELFRY : (Biome)rng_between(rng, 1, BIOME_BELFRY - 1);
    assert_true(level_enter(game, depth, biome));
    for (int32_t i = 0; i < 2 * (depth - 1); i++) {
        Gift gift = (Gift)rng_between(rng, 1, GIFT_COUNT - 1);
        if (!game_has_gift(game, gift)) {
            gift_gain(game, gift);
        }
    }
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        game->pack[slot] = (Item)furnish_random_item(rng).id;
    }
    look_around(game);
}

static bool step_towards_monster(const Game *game, Action *action) {
    const Floor *floor = &game->floor;
    const Actor *nearest = NULL;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        if (!nearest || point_distance(monster->at, game->hero.at) <
                            point_distance(nearest->at, game->hero.at)) {
            nearest = monster;
        }
    }
    if (!nearest) {
        return false;
    }
    *action = (Action){ACTION_MOVE, .direction = direction_towards(game->hero.at, nearest->at)};
    return point_distance(nearest->at, game->hero.at) == 1 ||
           route_step(floor, &game->hero, nearest->at, &action->direction);
}

Action rules2_random_action(const Game *game, Rng *rng) {
    Action action;
    if (rng_percent(rng, 55) && step_towards_monster(game, &action) &&
        !check_action(game, action)) {
        return action;
    }
    Action actions[LEGAL_ACTION_LIMIT];
    int32_t count = legal_actions(game, actions);
    action = actions[rng_below(rng, count)];
    Point ahead = point_step(game->hero.at, action.direction);
    bool jumps = action.kind == ACTION_MOVE && floor_ground(&game->floor, ahead) == GROUND_CHASM;
    if (jumps && rng_percent(rng, 90)) {
        return (Action){.kind = ACTION_WAIT};
    }
    /* Any cell may be named, not only those that are listed. */
    Action astray = action;
    astray.target.x += rng_between(rng, -1, 1);
    bool is_aimed = action.kind == ACTION_USE && item_is_aimed(action.thing.id);
    return is_aimed && !check_action(game, astray) ? astray : action;
}
