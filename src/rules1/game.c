#include "rules1/game.h"

#include "base/memory.h"
#include "rules1/arena.h"
#include "rules1/atlas.h"
#include "rules1/combat.h"
#include "rules1/horizon.h"
#include "rules1/item.h"
#include "rules1/player.h"
#include "rules1/populate.h"
#include "rules1/turn.h"

/* What the hash has for the mode. */
#define HASHED_ROGUE 0
#define HASHED_ARENA 2

static bool move_start(Level *level, Map *map, Point cell) {
    level->start = cell;
    return r1_horizon_move(level, r1_rules(), map, cell) &&
           terrain_is_open(level_terrain(level, cell)) &&
           level_terrain(level, cell) != TERRAIN_CHASM && !r1_level_monster_at(level, cell);
}

bool r1_game_start(Game *game, const GameSetup *setup, Error *error) {
    const Rules *rules = r1_rules();
    int32_t depth = entrance_depth(setup->entrance);
    Map *map = r1_atlas_map(setup->atlas, setup->seed, depth);
    r1_game_free(game);
    *game = (Game){.atlas = setup->atlas,
                   .seed = setup->seed,
                   .rules = rules,
                   .is_arena = setup->is_arena,
                   .depth = depth,
                   .player = r1_populate_creature(rules, SPECIES_PLAYER, map->start, MOOD_HUNTING),
                   .rng = {setup->seed}};
    Level level;
    if (!r1_populate_level(&level, game, depth)) {
        *error = map->error;
        return false;
    }
    if (setup->entrance.has_cell && !move_start(&level, map, setup->entrance.cell)) {
        r1_level_free(&level);
        return entrance_refuse(setup->entrance, error);
    }
    for (size_t i = 0; i < COUNT_OF(rules->kit); i++) {
        if (!game->is_arena && rules->kit[i] != ITEM_NONE) {
            game->pack[rules->kit[i]]++;
        }
    }
    r1_turn_arrive(game, &level, depth);
    return true;
}

void r1_game_copy(Game *to, const Game *from) {
    r1_regions_copy(&to->level.regions, &from->level.regions);
    Regions own = to->level.regions;
    *to = *from;
    to->level.regions = own;
}

void r1_game_free(Game *game) {
    r1_level_free(&game->level);
}

static bool is_open(const Game *game, Point p) {
    return terrain_is_open(level_terrain(&game->level, p));
}

static Refusal check_step(const Game *game, Direction direction) {
    Point from = game->player.at;
    Point to = point_step(from, direction);
    Terrain ahead = level_terrain(&game->level, to);
    if (!terrain_is_open(ahead)) {
        return ahead == TERRAIN_WALL ? REFUSAL_WALL : REFUSAL_EDGE;
    }
    bool is_clear = !direction_is_diagonal(direction) ||
                    (is_open(game, (Point){to.x, from.y}) && is_open(game, (Point){from.x, to.y}));
    return is_clear ? REFUSAL_NONE : REFUSAL_CORNER;
}

static Refusal check_descent(const Game *game, Upgrade upgrade) {
    if (game->depth == game->atlas->count ||
        level_terrain(&game->level, game->player.at) != TERRAIN_STAIRS) {
        return REFUSAL_NO_STAIRS;
    }
    Upgrade offers[OFFER_COUNT];
    bool is_offered = upgrade == UPGRADE_NONE;
    for (int32_t i = r1_game_offers(game, offers) - 1; i >= 0; i--) {
        is_offered |= offers[i] == upgrade;
    }
    return is_offered ? REFUSAL_NONE : REFUSAL_NOT_OFFERED;
}

Refusal r1_game_check(const Game *game, Action action) {
    if (game->status != GAME_PLAYING) {
        return REFUSAL_OVER;
    }
    switch (action.kind) {
    case ACTION_MOVE:
        return check_step(game, action.direction);
    case ACTION_WAIT:
        return REFUSAL_NONE;
    case ACTION_DESCEND:
        return check_descent(game, (Upgrade)action.thing.id);
    case ACTION_HERO_MOVE:
        return action.thing.id == MOVE_SHOVE ? r1_player_check_shove(game, action.direction)
                                             : r1_player_check_dash(game, action.direction);
    case ACTION_USE:
        return r1_item_check(game, (Item)action.thing.id, action.target);
    default:
        return r1_arena_check(game, action);
    }
}

static Refusal descend(Game *game, Upgrade upgrade) {
    Level below;
    Upgrade offers[OFFER_COUNT] = {UPGRADE_NONE};
    if (!r1_populate_level(&below, game, game->depth + 1)) {
        return REFUSAL_UNREADABLE;
    }
    if (r1_game_offers(game, offers) > 0) {
        r1_player_gain(game, upgrade ? upgrade : offers[0]);
    }
    r1_combat_heal(game, game->rules->descent_healing);
    game->turn++;
    game->poised = false;
    r1_turn_arrive(game, &below, game->depth + 1);
    return REFUSAL_NONE;
}

static bool keep_horizon(Game *game) {
    return !r1_horizon_is_due(&game->level, game->player.at) ||
           r1_horizon_move(&game->level, game->rules,
                           r1_atlas_map(game->atlas, game->seed, game->depth), game->player.at);
}

Refusal r1_game_act(Game *game, Action action) {
    Refusal refusal = r1_game_check(game, action);
    game->news_count = 0;
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if (action.kind == ACTION_DESCEND) {
        return descend(game, (Upgrade)action.thing.id);
    }
    if (action_is_setting_up(action)) {
        r1_arena_apply(game, action);
        r1_turn_look_around(game);
        return REFUSAL_NONE;
    }
    if (!keep_horizon(game)) {
        return REFUSAL_UNREADABLE;
    }
    game->turn++;
    r1_turn_begin(game, action);
    r1_turn_finish(game);
    return REFUSAL_NONE;
}

Game r1_game_foresee(const Game *game, Action action) {
    Game future = {0};
    r1_game_copy(&future, game);
    future.news_count = 0;
    r1_turn_begin(&future, action);
    return future;
}

uint64_t r1_game_hash(const Game *game) {
    int64_t mode = game->is_arena ? HASHED_ARENA : HASHED_ROGUE;
    const int64_t fields[] = {mode,           game->status,     game->turn,      game->depth,
                              game->upgrades, game->shove_wait, game->dash_wait, game->poised,
                              game->candle,   game->kills,      game->eye.turns, game->eye.bearer};
    uint64_t hash = hash_add(r1_creature_hash(&game->player), game->rng.state);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        hash = hash_add(hash, (uint64_t)fields[i]);
    }
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (game->pack[item]) {
            hash = hash_point(hash, (Point){(int32_t)item, game->pack[item]});
        }
    }
    return hash_add(hash_point(hash, game->eye.at), r1_level_hash(&game->level));
}

int64_t r1_game_score(const Game *game) {
    int64_t score = 100 * (int64_t)(game->depth - 1) + 10 * (int64_t)game->kills;
    if (game->status == GAME_WON) {
        score += 250 * (int64_t)game->depth + 20 * (int64_t)game->player.health;
    }
    return score;
}

int32_t r1_game_offers(const Game *game, Upgrade offers[OFFER_COUNT]) {
    Upgrade left[UPGRADE_COUNT];
    int32_t count = 0;
    for (Upgrade upgrade = UPGRADE_LUNGE; upgrade <= game->rules->last_upgrade; upgrade++) {
        if (!game_has_upgrade(game, upgrade)) {
            left[count++] = upgrade;
        }
    }
    Rng rng = {~game->level.seed};
    int32_t offered = int_min(OFFER_COUNT, count);
    for (int32_t i = 0; i < offered; i++) {
        int32_t picked = rng_below(&rng, count);
        offers[i] = left[picked];
        left[picked] = left[--count];
    }
    return offered;
}
