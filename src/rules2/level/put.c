#include "rules2/level/put.h"

#include <stddef.h>

#include "rules2/crowd.h"

static void chain(Floor *floor, Actor *monster) {
    for (Actor *other = monster; other-- > floor->monsters;) {
        if (other->species == monster->species && other->partner == 0) {
            other->partner = monster->serial;
            monster->partner = other->serial;
            return;
        }
    }
}

Actor *put_monster(Floor *floor, Species species, Point p, Mood mood) {
    Actor *monster = crowd_add(floor, species, p, mood);
    if (monster && actor_is(monster, TRAIT_CHAINED)) {
        chain(floor, monster);
    }
    return monster;
}

void put_thing(Floor *floor, Thing thing, Point p, int32_t tag) {
    if (thing.kind == THING_MONSTER) {
        put_monster(floor, (Species)thing.id, p, MOOD_ASLEEP);
    } else if (thing.kind == THING_ITEM) {
        floor_set_item(floor, p, (Item)thing.id);
    } else {
        floor_set_ground(floor, p, thing.id, ground_rules[thing.id].lasts);
    }
    if (tag != 0) {
        floor_set_tag(floor, p, tag);
    }
}

bool put_is_bare(const Floor *floor, Point p) {
    Cell cell = floor_cell(floor, p);
    return cell.ground == GROUND_FLOOR && cell.item == ITEM_NONE && !plane_has(&floor->occupied, p);
}

/* Going round the cell, counts the stretches of safe ground that touch one of its sides. With two,
 * it may be the only way between them. At the floor's edge nobody can tell. */
static bool may_be_only_way(const Floor *floor, Point p) {
    if (!floor_holds(floor, (Point){p.x - 1, p.y - 1}) ||
        !floor_holds(floor, (Point){p.x + 1, p.y + 1})) {
        return true;
    }
    int32_t stretches = 0;
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        bool goes_on = plane_has(&floor->safe, point_step(p, side + 1)) &&
                       plane_has(&floor->safe, point_step(p, (side + 2) % DIR_COUNT));
        stretches += plane_has(&floor->safe, point_step(p, side)) && !goes_on;
    }
    return stretches > 1;
}

bool put_ground_if_harmless(Floor *floor, int32_t ground, Point p) {
    bool blocks = ground_is_solid(ground) || ground_is(ground, IS_SHUNNED);
    if (!put_is_bare(floor, p) || (blocks && may_be_only_way(floor, p))) {
        return false;
    }
    floor_set_ground(floor, p, ground, 0);
    return true;
}
