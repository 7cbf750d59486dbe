#include "rules2/crowd.h"

#include <string.h>

Actor *crowd_by_serial(const Floor *floor, int32_t serial) {
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        if (monster->serial == serial && actor_is_alive(monster)) {
            return (Actor *)monster;
        }
    }
    return NULL;
}

static void leave(Floor *floor, const Actor *actor) {
    plane_put(&floor->occupied, actor->at, false);
    if (!actor_is_hero(actor)) {
        floor->in_row[actor->at.y] &= ~crowd_set_of(floor, actor);
        floor->in_column[actor->at.x] &= ~crowd_set_of(floor, actor);
    }
}

static void enter(Floor *floor, Actor *actor, Point p) {
    actor->at = p;
    plane_put(&floor->occupied, p, true);
    if (!actor_is_hero(actor)) {
        floor->in_row[p.y] |= crowd_set_of(floor, actor);
        floor->in_column[p.x] |= crowd_set_of(floor, actor);
        crowd_rouse(floor, actor);
    }
}

Actor *crowd_admit(Floor *floor, const Actor *monster) {
    Actor *admitted = &floor->monsters[floor->monster_count++];
    *admitted = *monster;
    enter(floor, admitted, monster->at);
    floor->in_view |= crowd_set_of(floor, admitted);
    return admitted;
}

Actor *crowd_add(Floor *floor, Species species, Point at, Mood mood) {
    if (floor->monster_count == MONSTER_LIMIT) {
        return NULL;
    }
    int32_t health = species_rules[species].health + floor->added_health;
    Actor monster = {.species = species,
                     .serial = ++floor->last_serial,
                     .at = at,
                     .health = health,
                     .full_health = health,
                     .mood = mood,
                     .goal = at};
    floor->guardians += actor_is(&monster, TRAIT_GUARDIAN);
    return crowd_admit(floor, &monster);
}

void crowd_remove(Floor *floor, Actor *monster) {
    leave(floor, monster);
    monster->species = SPECIES_NONE;
    monster->attack = ATTACK_NONE;
    floor->has_dead = true;
}

void crowd_move(Floor *floor, Actor *actor, Point to) {
    leave(floor, actor);
    enter(floor, actor, to);
}

void crowd_swap(Floor *floor, Actor *a, Actor *b) {
    Point first = a->at;
    leave(floor, a);
    leave(floor, b);
    enter(floor, a, b->at);
    enter(floor, b, first);
}

void crowd_clear(Floor *floor) {
    floor->monster_count = 0;
    floor->has_dead = false;
    floor->in_view = floor->busy = floor->awake = floor->acted = 0;
    memset(floor->in_row, 0, sizeof floor->in_row);
    memset(floor->in_column, 0, sizeof floor->in_column);
}

static void list_afresh(Floor *floor) {
    int32_t count = floor->monster_count;
    crowd_clear(floor);
    for (int32_t i = 0; i < count; i++) {
        if (actor_is_alive(&floor->monsters[i])) {
            crowd_admit(floor, &floor->monsters[i]);
        }
    }
}

void crowd_sweep(Floor *floor) {
    if (floor->has_dead) {
        list_afresh(floor);
    }
}

void crowd_slide(Floor *floor, Point by) {
    for (int32_t i = 0; i < floor->monster_count; i++) {
        floor->monsters[i].at = point_sub(floor->monsters[i].at, by);
        floor->monsters[i].goal = point_sub(floor->monsters[i].goal, by);
    }
    list_afresh(floor);
}
