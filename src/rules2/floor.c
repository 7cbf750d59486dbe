#include "rules2/floor.h"

#include <stddef.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "rules2/crowd.h"

void floor_clear(Floor *floor, int32_t height) {
    floor->height = height;
    floor->timed_count = floor->flame_count = floor->harmful_count = floor->current_count = 0;
    floor->rows_with_finds = 0;
    crowd_clear(floor);
    floor->revision++;
    memset(&floor->open, 0, offsetof(Floor, in_row) - offsetof(Floor, open));
    memset(floor->known_grounds, GROUND_UNSEEN, (size_t)height * PLANE_SIDE);
    memset(floor->rows, 0, (size_t)height * sizeof floor->rows[0]);
    for (int32_t y = 0; y < height; y++) {
        memset(floor->rows[y].grounds, GROUND_WALL, PLANE_SIDE);
        floor->stale.rows[y] = UINT64_MAX;
    }
}

void floor_copy(Floor *to, const Floor *from) {
    memcpy(to, from, offsetof(Floor, monsters) + (size_t)from->monster_count * sizeof(Actor));
    memcpy(to->known_grounds, from->known_grounds, (size_t)from->height * PLANE_SIDE);
    memcpy(to->rows, from->rows, (size_t)from->height * sizeof from->rows[0]);
}

static void store(Floor *floor, Point p, Cell cell) {
    CellRow *row = &floor->rows[p.y];
    row->grounds[p.x] = cell.ground;
    row->items[p.x] = cell.item;
    row->timers[p.x] = cell.timer;
    row->tags[p.x] = cell.tag;
    row->known_items[p.x] = cell.known_item;
    floor->known_grounds[p.y][p.x] = cell.known_ground;
}

static void slide_row(Floor *floor, int32_t y, Point by) {
    Cell cells[PLANE_SIDE] = {0};
    for (int32_t x = 0; x < PLANE_SIDE; x++) {
        Point from = {x + by.x, y + by.y};
        if (floor_holds(floor, from)) {
            cells[x] = floor_cell(floor, from);
        }
    }
    for (int32_t x = 0; x < PLANE_SIDE; x++) {
        store(floor, (Point){x, y}, cells[x]);
        floor->current_count += ground_is_current(cells[x].ground);
    }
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
    crowd_slide(floor, by);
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
    floor->busy |= floor->in_row[p.y] & floor->in_column[p.x];
    store(floor, p, cell);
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
    floor->known_grounds[p.y][p.x] = row->grounds[p.x];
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
