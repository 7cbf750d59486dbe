#include "rules2/level/stamp.h"

#include <string.h>

#include "rules2/level/put.h"

static Point turn(const Stamp *stamp, Point offset) {
    Point down = point_step((Point){0, 0}, stamp->down);
    int32_t across = stamp->is_mirrored ? -offset.x : offset.x;
    return (Point){across * down.y + offset.y * down.x, offset.y * down.y - across * down.x};
}

Point stamp_place(const Stamp *stamp, Point cell) {
    return point_add(stamp->at, turn(stamp, point_sub(cell, stamp->anchor)));
}

static int32_t turn_current(const Stamp *stamp, int32_t ground) {
    Point origin = {0, 0};
    Point flow = turn(stamp, point_step(origin, (Direction)(2 * (ground - GROUND_CURRENT_N))));
    return GROUND_CURRENT_N + (int32_t)direction_towards(origin, flow) / 2;
}

Mood stamp_mood(const Placement *placement, Mood otherwise) {
    for (Mood mood = 0; placement->argument && mood < MOOD_COUNT; mood++) {
        if (strcmp(placement->argument, mood_name(mood)) == 0) {
            return mood;
        }
    }
    return otherwise;
}

void stamp_drawing(Floor *floor, const SetPiece *set_piece, const Stamp *stamp) {
    const Drawing *drawing = &set_piece->drawing;
    for (Point cell = {0, 0}; cell.y < drawing->size.h; cell.y++) {
        for (cell.x = 0; cell.x < drawing->size.w; cell.x++) {
            if (drawing->tiles[drawing_index(drawing, cell)] == TILE_FLOOR) {
                Point p = stamp_place(stamp, cell);
                floor_carve(floor, p.y, p.x, p.x + 1);
            }
        }
    }
    for (size_t i = 0; i < drawing->placement_count; i++) {
        const Placement *placement = &drawing->placements[i];
        Point p = stamp_place(stamp, placement->cell);
        Thing thing = set_piece->things[i];
        if (thing.kind == THING_GROUND && ground_is_current(thing.id)) {
            thing.id = turn_current(stamp, thing.id);
        }
        if (thing.kind == THING_MONSTER) {
            put_monster(floor, (Species)thing.id, p, stamp_mood(placement, MOOD_ASLEEP));
        } else {
            put_thing(floor, thing, p, 0);
        }
    }
}
