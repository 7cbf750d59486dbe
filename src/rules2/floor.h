/* The part of a level that is in play: at most 64 by 64 cells, so that a row is a word of bits. All
 * the mechanisms work in its coordinates. On a larger map it slides along with the hero. */
#pragma once

#include "rules/percept.h"
#include "rules2/actor.h"
#include "rules2/content/biomes.h"
#include "rules2/content/gifts.h"
#include "rules2/content/grounds.h"
#include "rules2/content/items.h"

#define MONSTER_LIMIT 64
#define PROMISE_LIMIT 24
#define STAIRS_KINDS 2

typedef struct {
    uint8_t ground, item;
    uint8_t timer; /* turns until the ground fades; 0 if it stays */
    uint8_t tag;   /* which stairs, key or lock it is; else that it has been visited, or lit */
    uint8_t known_ground, known_item;
} Cell;

/* A row of cells, a field at a time, so that one field of many cells is quick to copy out. */
typedef struct {
    uint8_t grounds[PLANE_SIDE], items[PLANE_SIDE], timers[PLANE_SIDE], tags[PLANE_SIDE];
    uint8_t known_items[PLANE_SIDE];
} CellRow;

/* A bit for each monster, by its place in the floor's list. */
typedef uint64_t MonsterSet;

/* What lies below one of the stairs. */
typedef struct {
    Biome biome;
    Family family;
} Descent;

/* Stairs or the Bell, in the level's coordinates. */
typedef struct {
    Point at;
    int32_t tag;
    bool is_bell;
    bool is_seen;
} Way;

/* Something to be put down when the floor slides over its cell, in the level's coordinates. */
typedef struct {
    Point at;
    Thing thing;
    int32_t tag;
} Promise;

typedef struct {
    Point origin; /* in the level's coordinates, as are `bounds` and `known` */
    Rect bounds, known;
    int32_t height; /* rows in use */
    bool slides;
    bool is_vast; /* there is no end to exploring it */

    uint64_t seed;
    uint64_t change_hash; /* of the cells as they are now, by whatever steps they came to be so */
    Biome biome;
    int32_t tier;         /* how hard it is, from 1 */
    bool is_furnished;    /* from the seed, as its parts come into play */
    int32_t guardians;    /* alive, or promised */
    int32_t added_health; /* of every monster, by the Hour */
    int32_t last_serial;
    uint32_t revision; /* goes up when a cell starts or stops blocking sight */
    int32_t timed_count, flame_count, harmful_count, current_count;
    uint64_t rows_with_finds; /* a bit for each in which an item may be remembered */

    /* Most monsters have no part in most of a turn. The first three hold at least those named. */
    MonsterSet in_view; /* shown, or winding up an attack, when the hero last looked */
    MonsterSet busy;    /* with something to do, wait for or suffer, however far off the hero is */
    MonsterSet awake;   /* of those that are not busy */
    MonsterSet acted;   /* those that have had this turn; empty between turns */
    bool has_dead;

    Descent below[STAIRS_KINDS];
    bool has_vault;
    Point vault_door; /* only for the minimap */
    int32_t way_count, promise_count;
    Way ways[GOAL_LIMIT];
    Promise promises[PROMISE_LIMIT];
    const char *key_names[KEY_LIMIT]; /* by tag; the quest owns them */

    Plane open;  /* not solid */
    Plane clear; /* does not block sight */
    Plane safe;  /* open, and not shunned */
    Plane wet, hiding, flame, harmful, timed;
    Plane littered; /* has an item */
    Plane lamps;    /* gives light */
    Plane glow;     /* lit by a lamp */
    Plane stale;    /* not as the hero remembers it */
    Plane occupied;
    MonsterSet in_row[PLANE_SIDE], in_column[PLANE_SIDE]; /* the living */

    /* A copy takes only the part of these that is in use. */
    int32_t monster_count;
    Actor monsters[MONSTER_LIMIT];
    uint8_t known_grounds[PLANE_SIDE][PLANE_SIDE]; /* apart, as every look copies from them */
    CellRow rows[PLANE_SIDE];
} Floor;

/* Makes the first `height` rows solid wall that has not been seen, with nothing in it. The fields
 * that concern the whole level are left alone. */
void floor_clear(Floor *floor, int32_t height);
void floor_copy(Floor *to, const Floor *from);
/* Moves the origin by `by`. The cells that this brings in are all 0, and are to be loaded. */
void floor_slide(Floor *floor, Point by);

static inline bool floor_holds(const Floor *floor, Point p) {
    return (uint32_t)p.x < PLANE_SIDE && (uint32_t)p.y < (uint32_t)floor->height;
}

/* Void outside the floor. */
static inline Cell floor_cell(const Floor *floor, Point p) {
    if (!floor_holds(floor, p)) {
        return (Cell){.ground = GROUND_VOID, .known_ground = GROUND_VOID};
    }
    const CellRow *row = &floor->rows[p.y];
    return (Cell){row->grounds[p.x],
                  row->items[p.x],
                  row->timers[p.x],
                  row->tags[p.x],
                  floor->known_grounds[p.y][p.x],
                  row->known_items[p.x]};
}

static inline int32_t floor_ground(const Floor *floor, Point p) {
    return floor_holds(floor, p) ? floor->rows[p.y].grounds[p.x] : GROUND_VOID;
}

static inline Point floor_to_level(const Floor *floor, Point p) {
    return point_add(p, floor->origin);
}

static inline Point floor_from_level(const Floor *floor, Point p) {
    return point_sub(p, floor->origin);
}

/* In the level's coordinates. */
static inline Rect floor_area(const Floor *floor) {
    return (Rect){floor->origin.x, floor->origin.y, PLANE_SIDE, floor->height};
}

/* Where stairs with this tag lead. In an arena they may lie on a cell with any tag. */
static inline Descent floor_descent(const Floor *floor, int32_t tag) {
    Descent descent = floor->below[tag % STAIRS_KINDS];
    return descent.biome != BIOME_NONE ? descent : floor->below[0];
}

/* The cell ahead is open, and so are both cells beside a diagonal. */
static inline bool floor_can_step(const Floor *floor, Point from, Direction direction) {
    Point to = point_step(from, direction);
    return plane_has(&floor->open, to) && plane_has(&floor->open, (Point){to.x, from.y}) &&
           plane_has(&floor->open, (Point){from.x, to.y});
}

/* A monster could be put there. */
static inline bool floor_is_free(const Floor *floor, Point p) {
    return plane_has(&floor->safe, p) && !plane_has(&floor->occupied, p);
}

/* These take a cell that the floor holds. `floor_load` brings one into play and is no change. */
void floor_load(Floor *floor, Point p, Cell cell);
void floor_set_ground(Floor *floor, Point p, int32_t ground, int32_t timer);
void floor_set_item(Floor *floor, Point p, Item item);
void floor_set_tag(Floor *floor, Point p, int32_t tag);
/* The hero now remembers it as it is. */
void floor_remember(Floor *floor, Point p);
/* Turns the untouched wall from `left` up to `right` into bare floor. */
void floor_carve(Floor *floor, int32_t y, int32_t left, int32_t right);

/* Notes a way on that lies at a point of the level, or that it has now been seen. */
void floor_note_way(Floor *floor, Way way);
