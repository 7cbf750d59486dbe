/* The game as a value, and what every mechanism needs of it. */
#pragma once

#include "base/point_table.h"
#include "base/random.h"
#include "rules/refusal.h"
#include "rules/rule_set.h"
#include "rules2/content/heroes.h"
#include "rules2/content/hours.h"
#include "rules2/crowd.h"
#include "rules2/happening.h"
#include "rules2/sight.h"

#define DUNGEON_FLOORS 6
#define FULL_WAX 600
#define FULL_GLOOM 20

/* The parts of a large level that the floor has slid away from. */
typedef struct {
    struct Region *regions;
    size_t count, capacity;
    PointTable table;
    Actor *parked; /* in the level's coordinates */
    size_t parked_count, parked_capacity;
} Archive;

/* What the hero can make out. */
typedef struct {
    Point origin;
    uint32_t revision;   /* the floor's, when `line` was cast */
    int32_t top, bottom; /* `visible` is empty outside these rows */
    Plane line;          /* in line of sight, lit or not; a monster there can see a lit hero */
    Plane visible;
    SightMemo memo; /* of `line` */
} View;

typedef struct {
    const Atlas *atlas;
    uint64_t seed;
    bool is_arena;
    Hero hero_kind;
    Hour hour;

    GameStatus status;
    int64_t turn;
    int32_t depth;
    Rng rng;
    Actor hero;
    int32_t move_waits[HERO_MOVES];
    Item pack[PACK_SIZE];
    uint64_t gifts; /* a bit for each */
    uint32_t laws;  /* of those gifts */
    uint32_t keys;  /* a bit for each tag */
    int32_t wax, gloom;
    bool is_candle_lit;
    bool is_poised;
    int32_t kills, hushes;
    Cause last_harm; /* to the hero */

    /* Within an action. */
    int32_t happening_count;
    bool is_heros_turn;
    bool is_preview; /* nothing may enter a cell that the player cannot see */
    bool is_cut_short;
    Point unseen;

    View view;
    /* A copy takes only the part of these that is in use. */
    Floor floor;
    Happening happenings[EVENT_LIMIT];
    Archive archive;
} Game;

/* All but the archive, which `to` keeps as it is. Enough for whatever does not slide the floor. */
void game_copy_near(Game *to, const Game *from);
uint64_t game_hash(const Game *game);
/* The same, without the turn, the score, poise and what the hero remembers. */
uint64_t game_hash_essence(const Game *game);
int64_t game_score(const Game *game);

/* Records it, if the player can see either of its ends. Its points are the floor's. */
void game_show(Game *game, Happening happening);
/* The same, for a saying about a creature. */
void game_say(Game *game, Saying saying, const Actor *actor, int32_t amount);
/* The same, for a saying about a thing where the hero stands. */
void game_say_of(Game *game, Saying saying, Thing thing, int32_t amount);
Thing game_thing_of(const Game *game, const Actor *actor);
/* Whether something may enter or meet the cell. In a preview it may not if the player does not
 * know what is there, and the preview is cut short. */
bool game_reaches(Game *game, Point p);

/* The hero or a monster; NULL if nobody is there. */
static inline Actor *game_actor_at(Game *game, Point p) {
    return point_equal(game->hero.at, p) ? &game->hero : crowd_at(&game->floor, p);
}

static inline bool game_sees(const Game *game, Point p) {
    return plane_has(&game->view.visible, p);
}

/* In sight, or a wall that has been seen: walls never change. */
static inline bool game_knows(const Game *game, Point p) {
    int32_t known = floor_cell(&game->floor, p).known_ground;
    return game_sees(game, p) || known == GROUND_WALL || known == GROUND_VOID;
}

static inline bool game_has_law(const Game *game, Law law) {
    return game->laws & law;
}

static inline bool game_has_gift(const Game *game, Gift gift) {
    return game->gifts >> gift & 1;
}

static inline bool game_is_last_floor(const Game *game) {
    return game->depth == game->atlas->count;
}

static inline bool game_is_fall_deadly(const Game *game) {
    return game_is_last_floor(game) || game->atlas->quest;
}

/* As the gifts of Shadow count it. */
static inline bool game_is_dark(const Game *game) {
    return !game->is_candle_lit || game_has_law(game, LAW_DARKLAMP);
}
