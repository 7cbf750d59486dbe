#include "walk/walker.h"

#include "base/memory.h"
#include "base/random.h"

#define RUN_LIMIT 1000

static bool is_floor(const Walker *walker, Point p) {
    return map_tile(walker_map(walker), p) == TILE_FLOOR;
}

static Refusal check_step(const Walker *walker, Direction direction) {
    Point from = walker->at;
    Point to = point_step(from, direction);
    Tile ahead = map_tile(walker_map(walker), to);
    if (ahead != TILE_FLOOR) {
        return ahead == TILE_WALL ? REFUSAL_WALL : REFUSAL_EDGE;
    }
    bool is_clear = !direction_is_diagonal(direction) || (is_floor(walker, (Point){to.x, from.y}) &&
                                                          is_floor(walker, (Point){from.x, to.y}));
    return is_clear ? REFUSAL_NONE : REFUSAL_CORNER;
}

Refusal walk_check(const void *self, Action action) {
    const Walker *walker = self;
    switch (action.kind) {
    case ACTION_MOVE:
        return check_step(walker, action.direction);
    case ACTION_WAIT:
        return REFUSAL_NONE;
    case ACTION_DESCEND:
        if (walker->depth == walker->atlas->count) {
            return REFUSAL_NO_STAIRS;
        }
        return action.thing.id ? REFUSAL_NOT_OFFERED : REFUSAL_NONE;
    case ACTION_PLACE:
    case ACTION_GIVE:
        return REFUSAL_NOT_ARENA;
    default:
        return REFUSAL_WALK_MODE;
    }
}

Refusal walk_act(void *self, Action action) {
    Walker *walker = self;
    Refusal refusal = walk_check(walker, action);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    walker->turn++;
    if (action.kind == ACTION_MOVE) {
        walker->at = point_step(walker->at, action.direction);
    } else if (action.kind == ACTION_DESCEND) {
        walker->depth++;
        walker->at = walker_map(walker)->start;
    }
    return REFUSAL_NONE;
}

static uint64_t hash_all(uint64_t hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_add(hash, (uint64_t)values[i]);
    }
    return hash;
}

/* Recordings hold this hash. It is that of a rules 1 game in mode 1, with an unhurt player on an
 * empty level, so most of what goes into it is constant. */
uint64_t walk_hash(const void *self) {
    static const int64_t player[15] = {0, 1, 0, 12, 12, 2};
    static const int64_t level[3] = {0};
    const Walker *walker = self;
    const int64_t game[14] = {0, 1, 0, walker->turn, walker->depth};
    uint64_t hash = hash_all(hash_point(0, walker->at), player, COUNT_OF(player));
    return hash_add(hash_all(hash, game, COUNT_OF(game)), hash_all(0, level, COUNT_OF(level)));
}

PathResult walk_find_path(const void *self, Point to, Path *path) {
    const Walker *walker = self;
    return path_find(path_ground_of_map(walker_map(walker)), walker->at, to, path);
}

static bool halt(Travel *travel, const char *reason) {
    snprintf(travel->reason, sizeof travel->reason, "%s", reason);
    return false;
}

static bool follow_path(const Walker *walker, Travel *travel, Direction *step) {
    if (point_equal(travel->target, walker->at)) {
        return false;
    }
    if (travel->steps == 0) {
        PathResult result = walk_find_path(walker, travel->target, &travel->path);
        if (result != PATH_FOUND) {
            return halt(travel, result == PATH_NONE ? REFUSAL_NO_PATH : REFUSAL_GAVE_UP);
        }
    }
    *step = direction_towards(walker->at, travel->path.cells[++travel->path_index]);
    return true;
}

/* Stops where a side opens. */
static bool run_on(const Walker *walker, Travel *travel, Direction *step) {
    uint32_t sides = 0;
    if (!direction_is_diagonal(travel->direction)) {
        sides |= is_floor(walker, point_step(walker->at, direction_turn(travel->direction, -2)));
        sides |=
            2U * is_floor(walker, point_step(walker->at, direction_turn(travel->direction, 2)));
    }
    bool has_opened = travel->steps > 1 && (sides & ~travel->sides);
    bool is_blocked = travel->steps > 0 && check_step(walker, travel->direction) != REFUSAL_NONE;
    travel->sides = sides;
    *step = travel->direction;
    return travel->steps < RUN_LIMIT && !has_opened && !is_blocked;
}

bool walk_travel(const void *self, Travel *travel, Action *step) {
    if (travel->kind != TRAVEL_TO && travel->kind != TRAVEL_RUN) {
        return halt(travel, REFUSAL_WALK_MODE);
    }
    *step = (Action){.kind = ACTION_MOVE};
    bool goes_on = travel->kind == TRAVEL_RUN ? run_on(self, travel, &step->direction)
                                              : follow_path(self, travel, &step->direction);
    travel->steps++;
    return goes_on;
}
