/* The game as a value: actions in, events out. No globals, clock, floating point or I/O. */
#pragma once

#include "base/random.h"
#include "game/atlas.h"
#include "game/event.h"
#include "game/sight.h"

#define EVENT_LIMIT 48
#define OFFER_COUNT 3

typedef enum {
    MODE_ROGUE,
    MODE_WALK,
    MODE_ARENA /* rogue on an empty level, which ACTION_PLACE and ACTION_GIVE set up */
} Mode;

typedef enum {
    GAME_PLAYING,
    GAME_DEAD,
    GAME_WON
} GameStatus;

typedef enum {
    ACTION_MOVE, /* direction; strikes a monster that is there */
    ACTION_WAIT,
    ACTION_SHOVE,   /* direction */
    ACTION_DASH,    /* direction */
    ACTION_USE,     /* item, and target if its rule says `aimed` */
    ACTION_DESCEND, /* upgrade, or UPGRADE_NONE for the first on offer */
    ACTION_PLACE,   /* thing, target, and mood for a monster */
    ACTION_GIVE     /* thing: an item or an upgrade */
} ActionKind;

typedef struct {
    ActionKind kind;
    Direction direction;
    Point target;
    Item item;
    Upgrade upgrade;
    Thing thing;
    Mood mood;
} Action;

/* Why an action was not taken. A refusal changes nothing. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_OVER,
    REFUSAL_WALL,
    REFUSAL_EDGE,
    REFUSAL_CORNER,
    REFUSAL_UNREADABLE, /* game->trouble says more */
    REFUSAL_WALK_MODE,
    REFUSAL_NOT_ARENA,
    REFUSAL_NO_MONSTER,
    REFUSAL_SHOVE_NOT_READY,
    REFUSAL_DASH_NOT_READY,
    REFUSAL_NO_ROOM,
    REFUSAL_NO_ITEM,
    REFUSAL_UNHURT,
    REFUSAL_OUT_OF_SIGHT,
    REFUSAL_OUT_OF_REACH,
    REFUSAL_NO_STAIRS,
    REFUSAL_NOT_OFFERED,
    REFUSAL_WRONG_THING,
    REFUSAL_COUNT
} Refusal;

/* A thrown eye: a second point of view. */
typedef struct {
    int32_t turns; /* 0 when there is none */
    Point at;
    int32_t bearer; /* the id of the monster that it is stuck to, or 0 */
    Sight sight;
} Eye;

typedef struct {
    Atlas *atlas; /* not owned */
    const Rules *rules;
    Mode mode;
    GameStatus status;
    int64_t turn;
    int32_t depth; /* from 1 */
    Creature player;

    /* The rest stays empty in walk mode. */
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
    Event events[EVENT_LIMIT];
    int32_t event_count;
    const Error *trouble; /* after REFUSAL_UNREADABLE */
} Game;

/* False if the first map could not be read. */
bool game_start(Game *game, Atlas *atlas, Mode mode, Error *error);
Game game_clone(const Game *game);
void game_free(Game *game);

/* Whether game_act would take the action, short of a map that cannot be read. */
Refusal game_check(const Game *game, Action action);
Refusal game_act(Game *game, Action action);
/* A copy of the game after the player's part of an action that passes game_check, before anything
 * answers. It stays on this level. The caller frees it. */
Game game_foresee(const Game *game, Action action);

/* "ok", or why not. */
const char *refusal_text(Refusal refusal);
/* "playing", "dead" or "won". */
const char *game_status_name(GameStatus status);
uint64_t game_hash(const Game *game);
int64_t game_score(const Game *game);
/* The upgrades to choose from on these stairs; returns how many. */
int32_t game_offers(const Game *game, Upgrade offers[OFFER_COUNT]);

static inline Map *game_map(const Game *game) {
    return game->atlas->maps[game->depth - 1];
}

static inline bool game_has_upgrade(const Game *game, Upgrade upgrade) {
    return game->upgrades >> upgrade & 1;
}

static inline bool game_sees(const Game *game, Point p) {
    return sight_has(&game->sight, p) || (game->eye.turns > 0 && sight_has(&game->eye.sight, p));
}
