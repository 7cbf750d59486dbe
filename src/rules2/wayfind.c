#include "rules2/wayfind.h"

#include "path/search.h"
#include "rules2/check.h"
#include "rules2/level/wild.h"
#include "rules2/level/window.h"

#define EXPLORE_CELL_LIMIT 40000
#define HANDY_STEPS 14
#define FORD_COST 30
#define THREAT_CELL_LIMIT 400

typedef enum {
    FOOTING_DRY,
    FOOTING_STILL, /* anything but a current, which can undo each step */
    FOOTING_ANY
} Footing;

typedef struct {
    const Game *game;
    Footing footing;
    Point goal;
} Walker;

static bool is_passable(const Walker *walker, Point p) {
    Cell cell = window_cell(walker->game, p);
    const GroundRule *rule = &ground_rules[cell.known_ground];
    if (cell.known_ground == GROUND_LOCK) {
        return walker->game->keys >> cell.tag & 1;
    }
    if (ground_is_solid(cell.known_ground) || cell.known_ground == GROUND_CHASM) {
        return false;
    }
    if (walker->footing == FOOTING_ANY || point_equal(p, walker->goal)) {
        return true;
    }
    return walker->footing == FOOTING_STILL ? !ground_is_current(cell.known_ground)
                                            : rule->harm == 0 && !(rule->traits & IS_WET);
}

static void read_block(void *self, Point corner, uint64_t rows[PATH_BLOCK]) {
    const Walker *walker = self;
    Rect known = rect_intersect((Rect){corner.x, corner.y, PATH_BLOCK, PATH_BLOCK},
                                walker->game->floor.known);
    for (int32_t y = known.y; y < known.y + known.h; y++) {
        for (int32_t x = known.x; x < known.x + known.w; x++) {
            rows[y - corner.y] |= (uint64_t)is_passable(walker, (Point){x, y}) << (x - corner.x);
        }
    }
}

static Point hero_of(const Game *game) {
    return floor_to_level(&game->floor, game->hero.at);
}

PathResult wayfind_path(const Game *game, Point to, Path *path) {
    PathResult result = PATH_NONE;
    for (Walker walker = {game, FOOTING_DRY, to};
         result == PATH_NONE && walker.footing <= FOOTING_ANY; walker.footing++) {
        result = path_find((PathGround){&walker, read_block}, hero_of(game), to, path);
    }
    return result;
}

static bool has_find(const Game *game, Cell cell) {
    bool is_offering = cell.known_ground == GROUND_SHRINE || cell.known_ground == GROUND_ALTAR ||
                       cell.known_ground == GROUND_SIGN;
    bool can_take = item_rules[cell.known_item].is_instant || check_pack_slot(game, ITEM_NONE) >= 0;
    return (is_offering && cell.tag == 0) || (cell.known_item != ITEM_NONE && can_take);
}

bool wayfind_is_worth_a_visit(const Game *game, Point p) {
    for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
        Point next = point_step(p, side);
        if (window_cell(game, next).known_ground == GROUND_UNSEEN &&
            rect_contains(game->floor.bounds, next)) {
            return true;
        }
    }
    return has_find(game, window_cell(game, p));
}

static int32_t cost_of_visit(const Game *game, SearchNode node, Point landmark) {
    const Floor *floor = &game->floor;
    bool leans = floor->is_vast || (floor->way_count > 0 && !floor->ways[0].is_seen);
    if (!leans || (node.steps <= HANDY_STEPS && has_find(game, window_cell(game, node.at)))) {
        return node.steps;
    }
    return node.steps + 2 * (int_abs(node.at.x - landmark.x) + int_abs(node.at.y - landmark.y));
}

/* The cost of the best visit, if that is below `best`; else `best`, with `target` left alone. */
static int32_t find_unexplored(const Game *game, Footing footing, int32_t best, Point *target) {
    Walker walker = {game, footing, hero_of(game)};
    Search search = search_from(hero_of(game));
    Point landmark = wild_next_landmark(game);
    for (int32_t i = 0; i < search.count && search.nodes[i].steps < best && i < EXPLORE_CELL_LIMIT;
         i++) {
        SearchNode node = search.nodes[i];
        if (i > 0 && wayfind_is_worth_a_visit(game, node.at) &&
            cost_of_visit(game, node, landmark) < best) {
            best = cost_of_visit(game, node, landmark);
            *target = node.at;
        }
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
            Point next = point_step(node.at, side);
            if (!search_has(&search, next) && is_passable(&walker, next)) {
                search_add(&search, i, next);
            }
        }
    }
    search_free(&search);
    return best;
}

static bool has_seen_way_on(const Floor *floor) {
    for (int32_t i = 0; i < floor->way_count; i++) {
        if (floor->ways[i].is_seen) {
            return true;
        }
    }
    return false;
}

/* Once the way on is found, nothing is worth a wetting or a burn. But on a vast level dry ground
 * never runs out, so there a ford is taken when it saves a long way round. */
bool wayfind_unexplored(const Game *game, Point *target) {
    int32_t cost = find_unexplored(game, FOOTING_DRY, INT32_MAX, target);
    if (cost == INT32_MAX && !has_seen_way_on(&game->floor)) {
        cost = find_unexplored(game, FOOTING_ANY, INT32_MAX, target);
    } else if (cost != INT32_MAX && game->floor.is_vast) {
        find_unexplored(game, FOOTING_ANY, cost - FORD_COST, target);
    }
    return cost != INT32_MAX;
}

static int32_t longest_reach(const Actor *monster) {
    int32_t reach = 1;
    for (int32_t i = 0; i < SPECIES_ATTACKS; i++) {
        const AttackRule *attack = &attack_rules[actor_rule(monster)->attacks[i]];
        bool does_harm = attack->damage > 0 || attack->effects[0].kind == EFFECT_SUMMON;
        if (does_harm && attack->shape != SHAPE_RUSH) {
            reach = int_max(reach, attack->far);
        }
    }
    return reach;
}

static bool can_cross(const Actor *monster, int32_t ground) {
    if (actor_is(monster, TRAIT_SWIMS)) {
        return ground_is(ground, IS_WET);
    }
    return !ground_is_solid(ground) && (ground != GROUND_CHASM || actor_is(monster, TRAIT_FLIES));
}

bool wayfind_is_threat(const Game *game, const Actor *monster) {
    int32_t reach = longest_reach(monster);
    Search search = search_from(monster->at);
    bool is_threat = false;
    for (int32_t i = 0; i < int_min(search.count, THREAT_CELL_LIMIT); i++) {
        Point at = search.nodes[i].at;
        if (point_distance(at, game->hero.at) <= reach) {
            is_threat = true;
            break;
        }
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
            Point next = point_step(at, side);
            if (!search_has(&search, next) &&
                can_cross(monster, floor_cell(&game->floor, next).known_ground)) {
                search_add(&search, i, next);
            }
        }
    }
    search_free(&search);
    return is_threat;
}
