/* All that a player can tell of a game, as plain data. The screen, `print state` and the bots read
 * nothing else, so nothing unseen can leak. What a rule set does not have stays 0 or NULL. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "rules/thing.h"

#define SIGHTING_LIMIT 96
#define PERCEPT_CELL_LIMIT 640
#define PACK_LIMIT 16
#define GIFT_LIMIT 48
#define OFFER_LIMIT 8
#define GOAL_LIMIT 8
#define KEY_LIMIT 32
#define HERO_MOVES 2
#define LIGHT_BRIGHTEST 4

typedef enum {
    GAME_PLAYING,
    GAME_DEAD,
    GAME_WON
} GameStatus;

typedef enum {
    SHINE_NONE, /* adjacent in the dark, or a game with no light of its own */
    SHINE_CANDLE,
    SHINE_LAMP,
    SHINE_FIRE
} Shine;

/* One cell, as the player last saw it. */
typedef struct {
    uint8_t ground, item;
    uint8_t light; /* 0 if it is not in sight now; else 1 to LIGHT_BRIGHTEST */
    uint8_t shine; /* what lights it most */
} KnownCell;

/* The same of many cells, without the shades of light, as an array of bytes for each field. */
typedef struct {
    uint8_t *grounds, *items;
    uint8_t *in_sight; /* 0 or 1 */
} CellArrays;

/* A monster in sight. */
typedef struct {
    int32_t serial; /* the same from turn to turn */
    int32_t species;
    Point at;
    int32_t health, full_health;
    Mood mood;
    const char *intent; /* one word, as in `print state` */
    const char *plan;   /* the same for the pane, in about three words; NULL: use `intent` */
    int32_t threat;     /* what the blow or attack that it has marked does; else 0 */
    bool is_winding_up; /* a heavy attack lands next turn */
    Point aim;          /* of that attack */
    bool is_after_hero; /* it knows where the player is, and is coming */
    int32_t idle_turns; /* that it will lose, staggered or resting */
    int32_t blow_taken; /* what the player's blow would take off it */
    int32_t loot;       /* an item that it carries */
} Sighting;

typedef struct {
    Point at;
    int32_t item;
} Find;

/* A cell on which the player would be hurt this turn. */
typedef struct {
    Point at;
    int32_t damage; /* of all causes together */
    bool is_heavy;  /* else only plain blows reach it, or the ground does it */
} Mark;

typedef struct {
    int32_t item; /* 0 in an empty slot */
    int32_t count;
} PackSlot;

typedef struct {
    int32_t move;
    int32_t wait; /* turns until it is ready */
    int32_t wax;  /* its price */
} MoveGauge;

/* A known way on. */
typedef struct {
    Point at;
    bool is_seen;       /* else the player only knows where it lies */
    bool is_last;       /* reaching it wins */
    int32_t biome;      /* below it */
    const char *family; /* of the gifts that it offers */
} Goal;

/* A second point of view, which gets a camera. */
typedef struct {
    int32_t turns; /* 0 when there is none */
    int32_t item;  /* that it is drawn as */
    Point at;
} Lookout;

/* The few fields of a Percept that are wanted after every action. */
typedef struct {
    GameStatus status;
    int64_t turn;
    int32_t depth;
    Point at;
} Glance;

typedef struct {
    GameStatus status;
    int64_t turn, score;
    int32_t kills;
    int32_t depth, depth_count;
    const char *place; /* the level's name, or NULL */
    int32_t hero, biome, hour;
    Point at;
    int32_t ground, item_underfoot;
    Rect bounds; /* of the level */
    Rect known;  /* round all the cells that have been seen */

    int32_t health, full_health; /* both 0 where nothing can hurt */
    int32_t danger;              /* the sum of the marks on the player's cell */
    int32_t overkill;            /* what they would do past the last of the player's health */
    int32_t wax, full_wax;       /* turns of candle */
    bool is_wax_low;
    bool is_hidden; /* most monsters can see the player only from the next cell */
    int32_t light;  /* the candle's radius; 0 when it is out */
    int32_t gloom, full_gloom;
    const char *sign; /* the text of one underfoot; it may hold anything */
    Lookout lookout;
    bool knows_vault;
    Point vault; /* its door */

    int32_t offer_price; /* in wax */
    int32_t move_count, slot_count, gift_count, offer_count, goal_count, key_count;
    int32_t monster_count, find_count, mark_count;
    /* Only the counted part of each list is set. */
    MoveGauge moves[HERO_MOVES];
    PackSlot pack[PACK_LIMIT];
    int32_t gifts[GIFT_LIMIT];
    int32_t offers[OFFER_LIMIT];       /* where the player stands */
    int32_t crowns[OFFER_LIMIT];       /* what each offer would bring with it, or 0 */
    Goal goals[GOAL_LIMIT];            /* nearest first */
    const char *keys[KEY_LIMIT];       /* their names, which may hold anything */
    Sighting monsters[SIGHTING_LIMIT]; /* nearest first */
    Find finds[PERCEPT_CELL_LIMIT];
    Mark marks[PERCEPT_CELL_LIMIT];
} Percept;

static inline int32_t percept_marked_damage(const Percept *percept, Point p) {
    for (int32_t i = 0; i < percept->mark_count; i++) {
        if (point_equal(percept->marks[i].at, p)) {
            return percept->marks[i].damage;
        }
    }
    return 0;
}

/* NULL unless one is in sight there. */
static inline const Sighting *percept_monster_at(const Percept *percept, Point p) {
    for (int32_t i = 0; i < percept->monster_count; i++) {
        if (point_equal(percept->monsters[i].at, p)) {
            return &percept->monsters[i];
        }
    }
    return NULL;
}
