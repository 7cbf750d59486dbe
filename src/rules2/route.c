#include "rules2/route.h"

#include <string.h>

#define LONGEST_ROUTE 30
#define DETOUR_ROUND_FRIENDS 5

static uint64_t passable_row(const Floor *floor, const Actor *monster, int32_t y) {
    uint32_t traits = actor_rule(monster)->traits;
    if (traits & TRAIT_SWIMS) {
        return floor->wet.rows[y];
    }
    uint64_t row =
        traits & TRAIT_FLIES ? floor->open.rows[y] & ~floor->flame.rows[y] : floor->safe.rows[y];
    if (traits & TRAIT_BURNS) {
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

/* Grows `reached` from the cells beside the goal, and stops one ring short of the monster. */
static bool search(const Floor *floor, const Actor *monster, Point goal, const Plane *obstacles,
                   int32_t limit, Plane *reached) {
    const uint64_t *open = floor->open.rows;
    uint64_t here = UINT64_C(1) << monster->at.x;
    memset(reached, 0, sizeof *reached);
    int32_t top = int_max(goal.y - 1, 0);
    int32_t bottom = int_min(goal.y + 1, floor->height - 1);
    for (int32_t y = top; y <= bottom; y++) {
        reached->rows[y] = bits_between(goal.x - 1, goal.x + 2) & passable_row(floor, monster, y) &
                           ~obstacles->rows[y];
    }
    for (int32_t ring = 1; ring < limit; ring++) {
        uint64_t next[PLANE_SIDE];
        uint64_t grown = 0;
        top = int_max(top - (reached->rows[top] != 0), 0);
        bottom = int_min(bottom + (reached->rows[bottom] != 0), floor->height - 1);
        for (int32_t y = top; y <= bottom; y++) {
            uint64_t row = row_widen(reached->rows[y]);
            if (y > top) {
                row |= step_across(reached->rows[y - 1], open[y - 1], open[y]);
            }
            if (y < bottom) {
                row |= step_across(reached->rows[y + 1], open[y + 1], open[y]);
            }
            if (y == monster->at.y && (row & here)) {
                return true;
            }
            next[y] = row & passable_row(floor, monster, y) & ~obstacles->rows[y];
            grown |= next[y] ^ reached->rows[y];
        }
        if (!grown) {
            return false;
        }
        memcpy(&reached->rows[top], &next[top], (size_t)(bottom - top + 1) * sizeof next[0]);
    }
    return false;
}

static bool step_into(const Floor *floor, const Actor *monster, Point goal, const Plane *reached,
                      Direction *step) {
    static const int32_t turns[DIR_COUNT] = {0, 1, -1, 2, -2, 3, -3, 4};
    Direction straight = direction_towards(monster->at, goal);
    /* Half of them lean left and half right, which spreads a pack round its prey. */
    int32_t lean = monster->serial % 2 ? 1 : -1;
    for (int32_t i = 0; i < DIR_COUNT; i++) {
        *step = direction_turn(straight, lean * turns[i]);
        if (plane_has(reached, point_step(monster->at, *step)) &&
            route_allows(floor, monster, *step)) {
            return true;
        }
    }
    return false;
}

static const Plane no_obstacles;

bool route_step(const Floor *floor, const Actor *monster, Point goal, Direction *step) {
    int32_t distance = point_distance(monster->at, goal);
    if (distance == 0 || !floor_holds(floor, goal)) {
        return false;
    }
    *step = direction_towards(monster->at, goal);
    if (is_straight_way_free(floor, monster, goal)) {
        return true;
    }
    Plane reached;
    return distance > 1 &&
           (search(floor, monster, goal, &floor->occupied, distance + DETOUR_ROUND_FRIENDS,
                   &reached) ||
            search(floor, monster, goal, &no_obstacles, LONGEST_ROUTE, &reached)) &&
           step_into(floor, monster, goal, &reached, step);
}
