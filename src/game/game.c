#include "game/game.h"

#include "base/memory.h"
#include "game/combat.h"
#include "game/player.h"
#include "game/populate.h"
#include "game/turn.h"

bool game_start(Game *game, Atlas *atlas, Mode mode, Error *error) {
    const Rules *rules = atlas->rules;
    Map *map = atlas_map(atlas, 1);
    *game = (Game){.atlas = atlas,
                   .rules = rules,
                   .mode = mode,
                   .depth = 1,
                   .player = populate_creature(rules, SPECIES_PLAYER, map->start, MOOD_HUNTING)};
    if (mode == MODE_WALK) {
        return true;
    }
    Level level;
    if (!populate_level(&level, atlas, 1, mode == MODE_ARENA)) {
        *error = map->error;
        return false;
    }
    game->rng = (Rng){atlas->seed};
    for (size_t i = 0; mode == MODE_ROGUE && i < COUNT_OF(rules->kit); i++) {
        game->pack[rules->kit[i]] += rules->kit[i] != ITEM_NONE;
    }
    turn_arrive(game, &level, 1);
    return true;
}

Game game_clone(const Game *game) {
    Game copy = *game;
    copy.level = level_clone(&game->level);
    return copy;
}

void game_free(Game *game) {
    level_free(&game->level);
}

static Terrain terrain_at(const Game *game, Point p) {
    return game->mode == MODE_WALK ? terrain_of_tile(map_tile(game_map(game), p))
                                   : level_terrain(&game->level, p);
}

static Refusal check_step(const Game *game, Direction direction) {
    Point from = game->player.at;
    Point to = point_step(from, direction);
    Terrain ahead = terrain_at(game, to);
    if (!terrain_is_open(ahead)) {
        return ahead == TERRAIN_WALL ? REFUSAL_WALL : REFUSAL_EDGE;
    }
    bool is_clear = !direction_is_diagonal(direction) ||
                    (terrain_is_open(terrain_at(game, (Point){to.x, from.y})) &&
                     terrain_is_open(terrain_at(game, (Point){from.x, to.y})));
    return is_clear ? REFUSAL_NONE : REFUSAL_CORNER;
}

static Refusal check_descent(const Game *game, Upgrade upgrade) {
    if (game->depth == game->atlas->count ||
        (game->mode != MODE_WALK && terrain_at(game, game->player.at) != TERRAIN_STAIRS)) {
        return REFUSAL_NO_STAIRS;
    }
    Upgrade offers[OFFER_COUNT];
    bool is_offered = upgrade == UPGRADE_NONE;
    for (int32_t i = game_offers(game, offers) - 1; i >= 0; i--) {
        is_offered |= offers[i] == upgrade;
    }
    return is_offered ? REFUSAL_NONE : REFUSAL_NOT_OFFERED;
}

Refusal game_check(const Game *game, Action action) {
    if (game->status != GAME_PLAYING) {
        return REFUSAL_OVER;
    }
    bool is_walk = game->mode == MODE_WALK;
    switch (action.kind) {
    case ACTION_MOVE:
        return check_step(game, action.direction);
    case ACTION_WAIT:
        return REFUSAL_NONE;
    case ACTION_DESCEND:
        return check_descent(game, action.upgrade);
    case ACTION_SHOVE:
        return is_walk ? REFUSAL_WALK_MODE : player_check_shove(game, action.direction);
    case ACTION_DASH:
        return is_walk ? REFUSAL_WALK_MODE : player_check_dash(game, action.direction);
    case ACTION_USE:
        return is_walk ? REFUSAL_WALK_MODE : item_check(game, action.item, action.target);
    default:
        return arena_check(game, action);
    }
}

static Refusal unreadable(Game *game, const Map *map) {
    game->trouble = &map->error;
    return REFUSAL_UNREADABLE;
}

static Refusal descend(Game *game, Upgrade upgrade) {
    Level below;
    Upgrade offers[OFFER_COUNT] = {UPGRADE_NONE};
    if (!populate_level(&below, game->atlas, game->depth + 1, game->mode == MODE_ARENA)) {
        return unreadable(game, game->atlas->maps[game->depth]);
    }
    if (game_offers(game, offers) > 0) {
        player_gain(game, upgrade ? upgrade : offers[0]);
    }
    combat_heal(game, game->rules->descent_healing);
    game->turn++;
    game->poised = false;
    turn_arrive(game, &below, game->depth + 1);
    return REFUSAL_NONE;
}

static void walk(Game *game, Action action) {
    game->turn++;
    if (action.kind == ACTION_MOVE) {
        game->player.at = point_step(game->player.at, action.direction);
    } else if (action.kind == ACTION_DESCEND) {
        game->player.at = atlas_map(game->atlas, ++game->depth)->start;
    }
}

Refusal game_act(Game *game, Action action) {
    Map *map = game_map(game);
    uint64_t failures = map->failures;
    Refusal refusal = game_check(game, action);
    game->event_count = 0;
    if (refusal != REFUSAL_NONE) {
        return map->failures == failures ? refusal : unreadable(game, map);
    }
    if (game->mode == MODE_WALK) {
        walk(game, action);
    } else if (action.kind == ACTION_DESCEND) {
        return descend(game, action.upgrade);
    } else if (action.kind == ACTION_PLACE || action.kind == ACTION_GIVE) {
        arena_apply(game, action);
        turn_look_around(game);
    } else if (horizon_is_due(&game->level, game->player.at) &&
               !horizon_move(&game->level, game->rules, map, game->player.at)) {
        return unreadable(game, map);
    } else {
        game->turn++;
        turn_begin(game, action);
        turn_finish(game);
    }
    return REFUSAL_NONE;
}

Game game_foresee(const Game *game, Action action) {
    Game future = game_clone(game);
    future.event_count = 0;
    turn_begin(&future, action);
    return future;
}

const char *refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "ok",
        [REFUSAL_OVER] = "the game is over",
        [REFUSAL_WALL] = "a wall is in the way",
        [REFUSAL_EDGE] = "the map ends there",
        [REFUSAL_CORNER] = "a corner is in the way",
        [REFUSAL_UNREADABLE] = "the map cannot be read",
        [REFUSAL_WALK_MODE] = "walk mode has no such action",
        [REFUSAL_NOT_ARENA] = "only in arena mode",
        [REFUSAL_NO_MONSTER] = "no monster is there",
        [REFUSAL_SHOVE_NOT_READY] = "your shove is not ready",
        [REFUSAL_DASH_NOT_READY] = "your dash is not ready",
        [REFUSAL_NO_ROOM] = "there is no room",
        [REFUSAL_NO_ITEM] = "you have none",
        [REFUSAL_UNHURT] = "you are not hurt",
        [REFUSAL_OUT_OF_SIGHT] = "that is out of sight",
        [REFUSAL_OUT_OF_REACH] = "that is too far",
        [REFUSAL_NO_STAIRS] = "there are no stairs here",
        [REFUSAL_NOT_OFFERED] = "that gift is not on offer",
        [REFUSAL_WRONG_THING] = "that cannot be given or placed",
    };
    return texts[refusal];
}

const char *game_status_name(GameStatus status) {
    static const char *const names[] = {"playing", "dead", "won"};
    return names[status];
}

uint64_t game_hash(const Game *game) {
    const int64_t fields[] = {game->mode,     game->status,     game->turn,      game->depth,
                              game->upgrades, game->shove_wait, game->dash_wait, game->poised,
                              game->candle,   game->kills,      game->eye.turns, game->eye.bearer};
    uint64_t hash = hash_add(creature_hash(&game->player), game->rng.state);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        hash = hash_add(hash, (uint64_t)fields[i]);
    }
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        hash = game->pack[item] ? hash_point(hash, (Point){(int32_t)item, game->pack[item]}) : hash;
    }
    return hash_add(hash_point(hash, game->eye.at), level_hash(&game->level));
}

int64_t game_score(const Game *game) {
    int64_t score = 100 * (int64_t)(game->depth - 1) + 10 * (int64_t)game->kills;
    return game->status == GAME_WON
               ? score + 250 * (int64_t)game->depth + 20 * (int64_t)game->player.health
               : score;
}

int32_t game_offers(const Game *game, Upgrade offers[OFFER_COUNT]) {
    Upgrade left[UPGRADE_COUNT];
    int32_t count = 0;
    for (Upgrade upgrade = UPGRADE_LUNGE;
         game->mode != MODE_WALK && upgrade <= game->rules->last_upgrade; upgrade++) {
        if (!game_has_upgrade(game, upgrade)) {
            left[count++] = upgrade;
        }
    }
    Rng rng = {~game->level.seed};
    int32_t offered = 0;
    for (; offered < OFFER_COUNT && count > 0; offered++) {
        int32_t picked = rng_below(&rng, count);
        offers[offered] = left[picked];
        left[picked] = left[--count];
    }
    return offered;
}
