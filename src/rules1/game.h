/* The game as a value: actions in, news out. No globals, clock, floating point or I/O. */
#pragma once

#include "base/random.h"
#include "rules/rule_set.h"
#include "rules1/news.h"
#include "rules1/refusal.h"
#include "rules1/rules.h"
#include "rules1/sight.h"

#define NEWS_LIMIT 48
#define OFFER_COUNT 3

/* A thrown eye: a second point of view. */
typedef struct {
    int32_t turns; /* 0 when there is none */
    Point at;
    int32_t bearer; /* the id of the monster that it is stuck to, or 0 */
    Sight sight;
} Eye;

typedef struct {
    Atlas *atlas; /* not owned */
    uint64_t seed;
    const Rules *rules;
    bool is_arena;
    GameStatus status;
    int64_t turn;
    int32_t depth; /* from 1 */
    Creature player;

    Rng rng;
    int32_t pack[ITEM_COUNT];
    uint32_t upgrades; /* a bit for each */
    int32_t shove_wait, dash_wait;
    bool poised;
    int32_t candle; /* turns left; below 0, turns in the dark */
    int32_t kills;
    Harm last_harm; /* to the player: the cause of a death */
    Sight sight;
    Eye eye;
    Level level;

    /* What the latest action showed. */
    News news[NEWS_LIMIT];
    int32_t news_count;
} Game;

/* These two take a game that is all 0, or an earlier one. Starting fails if the first map cannot be
 * read. */
bool r1_game_start(Game *game, const GameSetup *setup, Error *error);
void r1_game_copy(Game *to, const Game *from);
void r1_game_free(Game *game);

/* Whether r1_game_act would take the action, short of a map that cannot be read. */
Refusal r1_game_check(const Game *game, Action action);
Refusal r1_game_act(Game *game, Action action);
/* A copy of the game after the player's part of an action that passes the check, before anything
 * answers. It stays on this level. The caller frees it. */
Game r1_game_foresee(const Game *game, Action action);

uint64_t r1_game_hash(const Game *game);
int64_t r1_game_score(const Game *game);
/* The upgrades to choose from on these stairs; returns how many. */
int32_t r1_game_offers(const Game *game, Upgrade offers[OFFER_COUNT]);

static inline bool game_has_upgrade(const Game *game, Upgrade upgrade) {
    return game->upgrades >> upgrade & 1;
}

static inline bool game_sees(const Game *game, Point p) {
    return sight_has(&game->sight, p) || (game->eye.turns > 0 && sight_has(&game->eye.sight, p));
}

static inline Action action_of_move(Move move, Direction direction) {
    return (Action){
        .kind = ACTION_HERO_MOVE, .direction = direction, .thing = {THING_MOVE, (int32_t)move}};
}

static inline Action action_of_item(Item item, Point target) {
    return (Action){.kind = ACTION_USE, .target = target, .thing = {THING_ITEM, (int32_t)item}};
}

static inline Action action_of_descent(Upgrade upgrade) {
    return (Action){.kind = ACTION_DESCEND, .thing = {THING_GIFT, (int32_t)upgrade}};
}

static inline bool action_is_move(Action action, Move move) {
    return action.kind == ACTION_HERO_MOVE && action.thing.id == (int32_t)move;
}

static inline bool action_is_setting_up(Action action) {
    return action.kind == ACTION_PLACE || action.kind == ACTION_GIVE;
}
