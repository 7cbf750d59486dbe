#include "rules2/floor.h"

#include <stddef.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

void floor_clear(Floor *floor, int32_t height) {
    floor->height = height;
    floor->timed_count = floor->flame_count = floor->harmful_count = floor->current_count = 0;
    floor->rows_with_finds = floor->in_view = floor->elemental = floor->acted = 0;
    floor->revision++;
    memset(&floor->open, 0, offsetof(Floor, monsters) - offsetof(Floor, open));
    memset(floor->rows, 0, (size_t)height * sizeof floor->rows[0]);
    for (int32_t y = 0; y < height; y++) {
        memset(floor->rows[y].grounds, GROUND_WALL, PLANE_SIDE);
        floor->stale.rows[y] = UINT64_MAX;
    }
}

void floor_copy(Floor *to, const Floor *from) {
    memcpy(to, from, offsetof(Floor, monsters) + (size_t)from->monster_count * sizeof(Actor));
    memcpy(to->rows, from->rows, (size_t)from->height * sizeof from->rows[0]);
}

static void store(CellRow *row, int32_t x, Cell cell) {
    row->grounds[x] = cell.ground;
    row->items[x] = cell.item;
    row->timers[x] = cell.timer;
    row->tags[x] = cell.tag;
    row->known_grounds[x] = cell.known_ground;
    row->known_items[x] = cell.known_item;
}

static void slide_row(Floor *floor, int32_t y, Point by) {
    CellRow row = {0};
    for (int32_t x = 0; x < PLANE_SIDE; x++) {
        Point from = {x + by.x, y + by.y};
        if (floor_holds(floor, from)) {
            store(&row, x, floor_cell(floor, from));
            floor->current_count += ground_is_current(row.grounds[x]);
        }
    }
    floor->rows[y] = row;
}

void floor_slide(Floor *floor, Point by) {
    Plane *planes[] = {&floor->open,    &floor->clear,    &floor->safe,     &floor->wet,
                       &floor->hiding,  &floor->flame,    &floor->timed,    &floor->stale,
                       &floor->harmful, &floor->littered, &floor->occupied, &floor->lamps};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        plane_slide(planes[i], by);
    }
    floor->current_count = 0;
    for (int32_t i = 0; i < PLANE_SIDE; i++) {
        slide_row(floor, by.y >= 0 ? i : PLANE_SIDE - 1 - i, by);
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        floor->monsters[i].at = point_sub(floor->monsters[i].at, by);
        floor->monsters[i].goal = point_sub(floor->monsters[i].goal, by);
    }
    floor->origin = point_add(floor->origin, by);
    floor->timed_count = plane_count(&floor->timed);
    floor->flame_count = plane_count(&floor->flame);
    floor->harmful_count = plane_count(&floor->harmful);
    floor->rows_with_finds = UINT64_MAX;
}

void floor_load(Floor *floor, Point p, Cell cell) {
    Cell old = floor_cell(floor, p);
    const GroundRule *rule = &ground_rules[cell.ground];
    bool is_open = !ground_is_solid(cell.ground);
    floor->revision += ground_is(old.ground, IS_OPAQUE) != ground_is(cell.ground, IS_OPAQUE);
    floor->timed_count += (cell.timer > 0) - (old.timer > 0);
    floor->flame_count += (cell.ground == GROUND_FIRE) - (old.ground == GROUND_FIRE);
    floor->current_count += ground_is_current(cell.ground) - ground_is_current(old.ground);
    floor->harmful_count += (rule->harm > 0) - (ground_rules[old.ground].harm > 0);
    floor->rows_with_finds |= (uint64_t)(cell.known_item != ITEM_NONE) << p.y;
    store(&floor->rows[p.y], p.x, cell);
    plane_put(&floor->open, p, is_open);
    plane_put(&floor->clear, p, !(rule->traits & IS_OPAQUE));
    plane_put(&floor->safe, p, is_open && !(rule->traits & IS_SHUNNED));
    plane_put(&floor->wet, p, rule->traits & IS_WET);
    plane_put(&floor->hiding, p, rule->traits & IS_HIDING);
    plane_put(&floor->flame, p, cell.ground == GROUND_FIRE);
    plane_put(&floor->harmful, p, rule->harm > 0);
    plane_put(&floor->lamps, p, rule->glow > 0);
    plane_put(&floor->timed, p, cell.timer > 0);
    plane_put(&floor->littered, p, cell.item != ITEM_NONE);
    plane_put(&floor->stale, p, cell.ground != cell.known_ground || cell.item != cell.known_item);
}

static uint64_t cell_hash(Point level_point, Cell cell) {
    /* That a sign has been read is only memory. */
    if (cell.ground == GROUND_SIGN && cell.item != ITEM_KEY) {
        cell.tag = 0;
    }
    uint64_t fields = (uint64_t)cell.ground << 24 | (uint64_t)cell.item << 16 |
                      (uint64_t)cell.timer << 8 | cell.tag;
    return hash_point(fields, level_point);
}

static void change(Floor *floor, Point p, Cell cell) {
    Point level_point = floor_to_level(floor, p);
    floor->change_hash ^=
        cell_hash(level_point, floor_cell(floor, p)) ^ cell_hash(level_point, cell);
    floor_load(floor, p, cell);
}

void floor_set_ground(Floor *floor, Point p, int32_t ground, int32_t timer) {
    Cell cell = floor_cell(floor, p);
    cell.ground = (uint8_t)ground;
    cell.timer = (uint8_t)timer;
    change(floor, p, cell);
}

void floor_set_item(Floor *floor, Point p, Item item) {
    Cell cell = floor_cell(floor, p);
    cell.item = (uint8_t)item;
    change(floor, p, cell);
}

void floor_set_tag(Floor *floor, Point p, int32_t tag) {
    Cell cell = floor_cell(floor, p);
    cell.tag = (uint8_t)tag;
    change(floor, p, cell);
}

void floor_remember(Floor *floor, Point p) {
    CellRow *row = &floor->rows[p.y];
    row->known_grounds[p.x] = row->grounds[p.x];
    row->known_items[p.x] = row->items[p.x];
    floor->rows_with_finds |= (uint64_t)(row->items[p.x] != ITEM_NONE) << p.y;
    plane_put(&floor->stale, p, false);
}

void floor_carve(Floor *floor, int32_t y, int32_t left, int32_t right) {
    uint64_t carved = bits_between(left, right);
    for (int32_t x = left; x < right; x++) {
        floor->rows[y].grounds[x] = GROUND_FLOOR;
    }
    floor->open.rows[y] |= carved;
    floor->clear.rows[y] |= carved;
    floor->safe.rows[y] |= carved;
}

Actor *floor_monster_at(const Floor *floor, Point p) {
    if (!plane_has(&floor->occupied, p)) {
        return NULL;
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        if (point_equal(monster->at, p) && actor_is_alive(monster)) {
            return (Actor *)monster;
        }
    }
    return NULL;
}

Actor *floor_monster_by_serial(const Floor *floor, int32_t serial) {
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *monster = &floor->monsters[i];
        if (monster->serial == serial && actor_is_alive(monster)) {
            return (Actor *)monster;
        }
    }
    return NULL;
}

/* A guardian may change its nature with its life. */
static bool is_elemental(const Actor *monster) {
    return actor_is(monster, TRAIT_SWIMS | TRAIT_BURNS | TRAIT_GUARDIAN);
}

Actor *floor_admit(Floor *floor, const Actor *monster) {
    Actor *admitted = &floor->monsters[floor->monster_count++];
    *admitted = *monster;
    plane_put(&floor->occupied, monster->at, true);
    floor->in_view |= floor_set_of(floor, admitted);
    floor->elemental |= is_elemental(monster) ? floor_set_of(floor, admitted) : 0;
    return admitted;
}

Actor *floor_add_monster(Floor *floor, Species species, Point at, Mood mood) {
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
    return floor_admit(floor, &monster);
}

void floor_remove(Floor *floor, Actor *monster) {
    plane_put(&floor->occupied, monster->at, false);
    monster->species = SPECIES_NONE;
    monster->attack = ATTACK_NONE;
    floor->has_dead = true;
}

void floor_move(Floor *floor, Actor *actor, Point to) {
    plane_put(&floor->occupied, actor->at, false);
    plane_put(&floor->occupied, to, true);
    actor->at = to;
}

void floor_sweep(Floor *floor) {
    if (!floor->has_dead) {
        return;
    }
    int32_t count = floor->monster_count;
    floor->has_dead = false;
    floor->monster_count = 0;
    floor->in_view = floor->elemental = 0;
    for (int32_t i = 0; i < count; i++) {
        if (actor_is_alive(&floor->monsters[i])) {
            floor_admit(floor, &floor->monsters[i]);
        }
    }
}

void floor_note_way(Floor *floor, Way way) {
    for (int32_t i = 0; i < floor->way_count; i++) {
        if (point_equal(floor->ways[i].at, way.at)) {
            floor->ways[i] = way;
            return;
        }
    }
    if (floor->way_count < GOAL_LIMIT) {
        floor->ways[floor->way_count++] = way;
    }
}
