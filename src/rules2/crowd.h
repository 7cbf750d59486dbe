/* The list of a floor's monsters, and the sets that find the few that matter. */
#pragma once

#include "rules2/floor.h"

static inline MonsterSet crowd_all(const Floor *floor) {
    return bits_between(0, floor->monster_count);
}

static inline MonsterSet crowd_set_of(const Floor *floor, const Actor *monster) {
    return UINT64_C(1) << (monster - floor->monsters);
}

/* Removes the first monster from a set that has one, and returns it. */
static inline Actor *crowd_take(const Floor *floor, MonsterSet *set) {
    return (Actor *)&floor->monsters[row_take(set)];
}

/* The first of a set that comes after `last` in the list, or after none if that is NULL. For a set
 * that may grow while it is gone through. NULL if there is none. */
static inline Actor *crowd_next(const Floor *floor, MonsterSet set, const Actor *last) {
    set &= last ? ~(2 * crowd_set_of(floor, last) - 1) : UINT64_MAX;
    return set ? crowd_take(floor, &set) : NULL;
}

/* The living, up to `reach` steps from a point. */
static inline MonsterSet crowd_near(const Floor *floor, Point p, int32_t reach) {
    MonsterSet rows = 0;
    MonsterSet columns = 0;
    for (int32_t y = int_max(p.y - reach, 0); y <= int_min(p.y + reach, PLANE_SIDE - 1); y++) {
        rows |= floor->in_row[y];
    }
    for (int32_t x = int_max(p.x - reach, 0); x <= int_min(p.x + reach, PLANE_SIDE - 1); x++) {
        columns |= floor->in_column[x];
    }
    return rows & columns;
}

/* NULL if no living monster is there. */
static inline Actor *crowd_at(const Floor *floor, Point p) {
    MonsterSet set = plane_holds(p) ? floor->in_row[p.y] & floor->in_column[p.x] : 0;
    return set ? crowd_take(floor, &set) : NULL;
}

/* Whatever may make a monster busy says so. */
static inline void crowd_rouse(Floor *floor, const Actor *monster) {
    floor->busy |= crowd_set_of(floor, monster);
}

/* The monster does nothing more in this turn. */
static inline void crowd_spend_turn(Floor *floor, const Actor *monster) {
    floor->acted |= crowd_set_of(floor, monster);
}

Actor *crowd_by_serial(const Floor *floor, int32_t serial);
/* NULL if there is no room for another. Pointers to monsters hold until crowd_sweep. */
Actor *crowd_add(Floor *floor, Species species, Point at, Mood mood);
/* The same for one that has been in play before. There is room for it. */
Actor *crowd_admit(Floor *floor, const Actor *monster);
/* It stays in the list, dead, until crowd_sweep. */
void crowd_remove(Floor *floor, Actor *monster);
/* These two take the hero too. */
void crowd_move(Floor *floor, Actor *actor, Point to);
void crowd_swap(Floor *floor, Actor *a, Actor *b);
/* Drops the dead. */
void crowd_sweep(Floor *floor);
/* Leaves no monster, but does not free their cells. */
void crowd_clear(Floor *floor);
/* After the floor has slid by so much. */
void crowd_slide(Floor *floor, Point by);
