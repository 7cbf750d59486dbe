#include "rules2/level/dress.h"

#include "rules2/level/put.h"

#define TRIES 12
#define ROW_LENGTH 4

static Point pick_within(Rng *rng, Rect box) {
    int32_t x = box.x + rng_below(rng, int_max(box.w, 1));
    return (Point){x, box.y + rng_below(rng, int_max(box.h, 1))};
}

Point dress_pick(const Room *room) {
    return pick_within(room->rng, room->box);
}

bool dress_pick_bare(const Room *room, Point *p) {
    for (int32_t i = 0; i < TRIES; i++) {
        *p = dress_pick(room);
        if (put_is_bare(room->floor, *p)) {
            return true;
        }
    }
    return false;
}

static bool lay(const Room *room, int32_t ground, Point p) {
    return rect_contains(room->box, p) && put_ground_if_harmless(room->floor, ground, p);
}

static Point pick_inner(const Room *room) {
    return pick_within(room->rng, rect_grow(room->box, -2));
}

static void lay_middle(const Room *room, int32_t ground) {
    for (int32_t i = 0; i < TRIES; i++) {
        if (lay(room, ground, pick_inner(room))) {
            return;
        }
    }
}

static void lay_pool(const Room *room, int32_t ground, int32_t area) {
    Point centre = pick_inner(room);
    int32_t height = 2 + (area > 6) + (area > 14);
    int32_t width = area / height;
    for (int32_t row = 0; row < height; row++) {
        bool is_rim = height > 2 && (row == 0 || row == height - 1);
        int32_t length = is_rim ? width - 1 : width + 1;
        int32_t left = centre.x - length / 2 + rng_below(room->rng, 2);
        for (int32_t x = left; x < left + length; x++) {
            lay(room, ground, (Point){x, centre.y - height / 2 + row});
        }
    }
}

static void lay_line(const Room *room, int32_t ground, Point from, Direction direction,
                     int32_t length) {
    for (int32_t i = 0; i < length; i++) {
        lay(room, ground, from);
        from = point_step(from, direction);
    }
}

/* From either side of the bridge out to the walls. */
static void lay_channel(const Room *room, int32_t ground, int32_t width) {
    Direction along = rng_percent(room->rng, 60) ? DIR_S : DIR_E;
    Direction back = direction_turn(along, 4);
    Point bridge = pick_inner(room);
    int32_t length = int_max(room->box.w, room->box.h);
    for (int32_t i = 0; i < width; i++) {
        lay_line(room, ground, point_step(point_step(bridge, along), along), along, length);
        lay_line(room, ground, point_step(bridge, back), back, length);
        bridge = point_step(bridge, along == DIR_S ? DIR_E : DIR_S);
    }
}

static void lay_race(const Room *room) {
    Rect box = room->box;
    bool flows_east = rng_percent(room->rng, 50);
    Direction flow = flows_east ? DIR_E : DIR_W;
    Point spring = {flows_east ? box.x + 2 : box.x + box.w - 3, pick_inner(room).y};
    int32_t length = box.w - 5;
    lay_line(room, flows_east ? GROUND_CURRENT_E : GROUND_CURRENT_W, spring, flow, length);
    lay(room, GROUND_CHASM, (Point){spring.x + (flows_east ? length : -length), spring.y});
    lay_line(room, GROUND_WATER, point_step(spring, DIR_S), flow, length / 2);
}

/* A bell's swing is timed by x + y, so a track starts where that is a multiple of its length. */
static void lay_track(const Room *room, int32_t ground) {
    Point start = pick_inner(room);
    Point level_point = floor_to_level(room->floor, start);
    int32_t back = floor_mod(level_point.x + level_point.y, ROW_LENGTH);
    bool is_upright = rng_percent(room->rng, 40);
    start = point_sub(start, is_upright ? (Point){0, back} : (Point){back, 0});
    lay_line(room, ground, start, is_upright ? DIR_S : DIR_E, ROW_LENGTH);
}

void dress_feature(const Room *room, Feature feature) {
    if (feature.ground == GROUND_WALL && room->keeps_walls) {
        return;
    }
    switch (feature.pattern) {
    case PATTERN_POOL:
        lay_pool(room, feature.ground, feature.count);
        return;
    case PATTERN_CHANNEL:
        lay_channel(room, feature.ground, feature.count);
        return;
    case PATTERN_RACE:
        lay_race(room);
        return;
    default:
        break;
    }
    for (int32_t i = 0; i < feature.count; i++) {
        if (feature.pattern == PATTERN_SCATTER) {
            lay(room, feature.ground, pick_within(room->rng, rect_grow(room->box, -1)));
        } else if (feature.pattern == PATTERN_ROWS) {
            Point start = pick_inner(room);
            lay_line(room, feature.ground, (Point){start.x - 1, start.y}, DIR_E, ROW_LENGTH);
        } else if (feature.pattern == PATTERN_TRACK) {
            lay_track(room, feature.ground);
        } else {
            lay_middle(room, feature.ground);
        }
    }
}

void dress_sconce(const Room *room, bool is_lit) {
    for (int32_t i = 0; i < TRIES; i++) {
        Point p = pick_inner(room);
        Direction towards = rng_percent(room->rng, 50) ? DIR_N : DIR_S;
        while (rect_contains(room->box, p) &&
               plane_has(&room->floor->open, point_step(p, towards))) {
            p = point_step(p, towards);
        }
        if (lay(room, is_lit ? GROUND_LIT_SCONCE : GROUND_SCONCE, p)) {
            return;
        }
    }
}
