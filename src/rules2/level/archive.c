#include "rules2/level/archive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* In regions. All that a level was promised lies within this of its start. */
#define KEPT_DISTANCE 10

typedef struct Region {
    Point index;
    Cell cells[REGION_SIDE][REGION_SIDE];
} Region;

static Point index_of(Point level_point) {
    return (Point){floor_div(level_point.x, REGION_SIDE), floor_div(level_point.y, REGION_SIDE)};
}

static Region *find_region(const Archive *archive, Point level_point) {
    int32_t slot = point_table_get(&archive->table, index_of(level_point));
    return slot == POINT_ABSENT ? NULL : &archive->regions[slot];
}

static Region *add_region(Archive *archive, Point level_point) {
    archive->regions =
        memory_reserve(archive->regions, &archive->capacity, archive->count + 1, sizeof(Region));
    point_table_set(&archive->table, index_of(level_point), (int32_t)archive->count);
    archive->regions[archive->count].index = index_of(level_point);
    return &archive->regions[archive->count++];
}

static void park(Archive *archive, Floor *floor, Actor *monster) {
    archive->parked = memory_reserve(archive->parked, &archive->parked_capacity,
                                     archive->parked_count + 1, sizeof(Actor));
    Actor *parked = &archive->parked[archive->parked_count++];
    *parked = *monster;
    parked->at = floor_to_level(floor, monster->at);
    parked->attack = ATTACK_NONE;
    parked->mood = monster->mood == MOOD_ASLEEP ? MOOD_ASLEEP : MOOD_WANDERING;
    parked->trail = 0;
    crowd_remove(floor, monster);
}

void archive_store(Archive *archive, Floor *floor, Rect box) {
    Point corner = floor_to_level(floor, (Point){box.x, box.y});
    Region *region = find_region(archive, corner);
    if (!region) {
        region = add_region(archive, corner);
    }
    for (int32_t y = 0; y < REGION_SIDE; y++) {
        for (int32_t x = 0; x < REGION_SIDE; x++) {
            region->cells[y][x] = floor_cell(floor, (Point){box.x + x, box.y + y});
        }
    }
    for (int32_t i = 0; i < floor->monster_count; i++) {
        if (rect_contains(box, floor->monsters[i].at)) {
            park(archive, floor, &floor->monsters[i]);
        }
    }
}

bool archive_restore(const Archive *archive, Floor *floor, Rect box) {
    const Region *region = find_region(archive, floor_to_level(floor, (Point){box.x, box.y}));
    for (int32_t y = 0; region && y < REGION_SIDE; y++) {
        for (int32_t x = 0; x < REGION_SIDE; x++) {
            floor_load(floor, (Point){box.x + x, box.y + y}, region->cells[y][x]);
        }
    }
    return region;
}

static void unpark(Archive *archive, Floor *floor, Rect kept, bool takes_guardians) {
    for (size_t i = archive->parked_count; i-- > 0 && floor->monster_count < MONSTER_LIMIT;) {
        Actor *parked = &archive->parked[i];
        Point p = floor_from_level(floor, parked->at);
        if (floor_holds(floor, p) && !rect_contains(kept, p) && !plane_has(&floor->occupied, p) &&
            actor_is(parked, TRAIT_GUARDIAN) == takes_guardians) {
            parked->at = parked->goal = p;
            crowd_admit(floor, parked);
            *parked = archive->parked[--archive->parked_count];
        }
    }
}

/* Guardians come first: the way on stays chained while one lives. */
void archive_unpark(Archive *archive, Floor *floor, Rect kept) {
    unpark(archive, floor, kept, true);
    unpark(archive, floor, kept, false);
}

void archive_trim(Archive *archive, Point start, Point hero) {
    if (archive->count < ARCHIVE_LIMIT - PLANE_SIDE / REGION_SIDE * (PLANE_SIDE / REGION_SIDE)) {
        return;
    }
    size_t count = archive->count;
    archive->count = 0;
    point_table_free(&archive->table);
    for (size_t i = 0; i < count; i++) {
        Point index = archive->regions[i].index;
        if (point_distance(index, index_of(start)) <= KEPT_DISTANCE ||
            point_distance(index, index_of(hero)) <= KEPT_DISTANCE) {
            point_table_set(&archive->table, index, (int32_t)archive->count);
            memmove(&archive->regions[archive->count++], &archive->regions[i], sizeof(Region));
        }
    }
    for (size_t i = archive->parked_count; i-- > 0;) {
        Actor *parked = &archive->parked[i];
        if (!find_region(archive, parked->at) && !actor_is(parked, TRAIT_GUARDIAN)) {
            *parked = archive->parked[--archive->parked_count];
        }
    }
}

Cell archive_cell(const Archive *archive, Point level_point) {
    const Region *region = find_region(archive, level_point);
    return region ? region->cells[floor_mod(level_point.y, REGION_SIDE)]
                                 [floor_mod(level_point.x, REGION_SIDE)]
                  : (Cell){0};
}

/* Field by field, so that it can still be freed if memory runs out on the way. */
void archive_copy(Archive *to, const Archive *from) {
    if (to->count > 0) {
        archive_free(to);
    }
    if (from->count > 0) {
        to->regions = memory_clone(from->regions, from->count, sizeof(Region));
        to->count = to->capacity = from->count;
        to->table = point_table_clone(&from->table);
    }
    if (from->parked_count > 0) {
        to->parked = memory_clone(from->parked, from->parked_count, sizeof(Actor));
        to->parked_count = to->parked_capacity = from->parked_count;
    }
}

void archive_free(Archive *archive) {
    free(archive->regions);
    free(archive->parked);
    point_table_free(&archive->table);
    *archive = (Archive){0};
}
