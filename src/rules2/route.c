#include "rules2/route.h"

#define LONGEST_ROUTE 30
#define DETOUR_ROUND_FRIENDS 5

static uint64_t passable_row(const Floor *floor, const Actor *monster, int32_t y) {
    uint32_t traits = actor_rule(monster)->traits;
    if (traits & TRAIT_SWIMS) {
        return floor->wet.rows[y];
    }
    uint64_t row =
        traits & TRAIT_FLIES ? floor->open.rows[y] & ~floor->flame.rows[y] : floor->safe.rows[y];
    /* One that stands in fire has nothing to lose by going through more. */
    if ((traits & TRAIT_BURNS) ||
        (floor->flame_count > 0 && plane_at(&floor->flame, monster->at))) {
        row |= floor->flame.rows[y];
    }
    return traits & (TRAIT_BURNS | TRAIT_VOLATILE) ? row & ~floor->wet.rows[y] : row;
}

static bool can_go(const Floor *floor, const Actor *monster, Point from, Direction direction) {
    Point to = point_step(from, direction);
    return floor_can_step(floor, from, direction) &&
           ((passable_row(floor, monster, to.y) & ~floor->occupied.rows[to.y]) >> to.x & 1);
}

bool route_allows(const Floor *floor, const Actor *monster, Direction direction) {
    return can_go(floor, monster, monster->at, direction);
}

static bool is_straight_way_free(const Floor *floor, const Actor *monster, Point goal) {
    Point p = monster->at;
    do {
        Direction direction = direction_towards(p, goal);
        if (!can_go(floor, monster, p, direction)) {
            return false;
        }
        p = point_step(p, direction);
    } while (point_distance(p, goal) > 1);
    return true;
}

/* The cells of a row that are one step from the cells `from` of the row above or below it. */
static uint64_t step_across(uint64_t from, uint64_t from_open, uint64_t open) {
    uint64_t under = from & open;
    return from | ((under << 1 | under >> 1) & from_open);
}

/* The cells from which the goal is so many steps away, or fewer. Rows are set only as they come
 * within reach: from `top` to `bottom`. */
typedef struct {
    int32_t top, bottom;
    Plane reached, passable;
} Flood;

static uint64_t flood_row(const Flood *flood, int32_t y) {
    return y >= flood->top && y <= flood->bottom ? flood->reached.rows[y] : 0;
}

static void add_row(Flood *flood, const Floor *floor, const Actor *monster, int32_t y,
                    bool minds_friends) {
    uint64_t friends = minds_friends ? floor->occupied.rows[y] : 0;
    flood->passable.rows[y] = passable_row(floor, monster, y) & ~friends;
    flood->reached.rows[y] = 0;
}

static bool touches(const Flood *flood, const Plane *open, Point p) {
    uint64_t row =
        row_widen(flood_row(flood, p.y)) |
        step_across(flood_row(flood, p.y - 1), plane_row(open, p.y - 1), open->rows[p.y]) |
        step_across(flood_row(flood, p.y + 1), plane_row(open, p.y + 1), open->rows[p.y]);
    return row >> p.x & 1;
}

/* By one step, in the rows from `top` to `bottom`. False if there is nowhere left to go. */
static bool grow(Flood *flood, const uint64_t *open, int32_t top, int32_t bottom) {
    uint64_t *reached = flood->reached.rows;
    uint64_t grown = 0;
    uint64_t from_above = 0;
    for (int32_t y = top; y <= bottom; y++) {
        uint64_t old = reached[y];
        uint64_t row = row_widen(old) | from_above;
        if (y < bottom) {
            row |= step_across(reached[y + 1], open[y + 1], open[y]);
            from_above = step_across(old, open[y], open[y + 1]);
        }
        reached[y] = row & flood->passable.rows[y];
        grown |= reached[y] ^ old;
    }
    return grown;
}

/* Floods out from the cells beside the goal, and stops one ring short of the monster. */
static bool search(const Floor *floor, const Actor *monster, Point goal, bool minds_friends,
                   Flood *flood) {
    int32_t limit =
        minds_friends ? point_distance(monster->at, goal) + DETOUR_ROUND_FRIENDS : LONGEST_ROUTE;
    flood->top = int_max(goal.y - 1, 0);
    flood->bottom = int_min(goal.y + 1, floor->height - 1);
    for (int32_t y = flood->top; y <= flood->bottom; y++) {
        add_row(flood, floor, monster, y, minds_friends);
        flood->reached.rows[y] = row_widen(UINT64_C(1) << goal.x) & flood->passable.rows[y];
    }
    int32_t nearest_ring = point_distance(monster->at, goal) - 1;
    for (int32_t ring = 1; ring < limit; ring++) {
        if (ring >= nearest_ring && touches(flood, &floor->open, monster->at)) {
            return true;
        }
        if (flood->top > 0 && flood->reached.rows[flood->top]) {
            add_row(flood, floor, monster, --flood->top, minds_friends);
        }
        if (flood->bottom < floor->height - 1 && flood->reached.rows[flood->bottom]) {
            add_row(flood, floor, monster, ++flood->bottom, minds_friends);
        }
        /* From rows further off, the flood could not reach the monster in time. */
        int32_t reach = limit - ring;
        if (!grow(flood, floor->open.rows, int_max(flood->top, monster->at.y - reach),
                  int_min(flood->bottom, monster->at.y + reach))) {
            return false;
        }
    }
    return false;
}

static bool step_into(const Floor *floor, const Actor *monster, Point goal, const Flood *flood,
                      Direction *step) {
    static const int32_t turns[DIR_COUNT] = {0, 1, -1, 2, -2, 3, -3, 4};
    Direction straight = direction_towards(monster->at, goal);
    /* Half of them lean left and half right, which spreads a pack round its prey. */
    int32_t lean = monster->serial % 2 ? 1 : -1;
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        *step = direction_turn(straight, lean * turns[i]);
        Point p = point_step(monster->at, *step);
        if (floor_holds(floor, p) && (flood_row(flood, p.y) >> p.x & 1) &&
            route_allows(floor, monster, *step)) {
            return true;
        }
    }
    return false;
}

bool route_step(const Floor *floor, const Actor *monster, Point goal, Direction *step) {
    int32_t distance = point_distance(monster->at, goal);
    if (distance == 0 || !floor_holds(floor, goal)) {
        return false;
    }
    *step = direction_towards(monster->at, goal);
    if (is_straight_way_free(floor, monster, goal)) {
        return true;
    }
    Flood flood;
    return distance > 1 &&
           (search(floor, monster, goal, true, &flood) ||
            search(floor, monster, goal, false, &flood)) &&
           step_into(floor, monster, goal, &flood, step);
}
