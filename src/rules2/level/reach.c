#include "rules2/level/reach.h"

#include "base/random.h"

#define VAST_CELLS 4000
#define SURVEY_CELLS 12000
#define SURVEY_STEPS 140
/* A passage takes as long to explore as a hall of this many times its cells. */
#define PASSAGE_WEIGHT 10
#define ROOM_FOR_A_KEEPER 15 /* of the 25 cells round it */
/* The seed adds up to this share of its distance to a cell's worth as the goal. */
#define WHIM_PERCENT 25

bool reach_survey(Map *map, Reach *reach) {
    uint64_t failures = map->failures;
    Search *search = &reach->search;
    *reach = (Reach){search_from(map->start), false};
    int32_t effort = 0;
    for (int32_t i = 0; i < search->count; i++) {
        SearchNode node = search->nodes[i];
        reach->is_vast = effort >= VAST_CELLS || node.steps == SURVEY_STEPS;
        if (effort >= SURVEY_CELLS || node.steps == SURVEY_STEPS) {
            break;
        }
        int32_t ways = 0;
        for (Direction side = DIR_N; side < DIR_COUNT; side += 2) {
            Point next = point_step(node.at, side);
            bool is_floor = map_tile(map, next) == TILE_FLOOR;
            ways += is_floor;
            if (is_floor && !search_has(search, next)) {
                search_add(search, i, next);
            }
        }
        effort += ways <= 2 ? PASSAGE_WEIGHT : 1;
    }
    return map->failures == failures;
}

static int32_t openness(const Search *reach, Point p) {
    int32_t count = 0;
    for (int32_t i = 0; i < 25; i++) {
        count += search_has(reach, (Point){p.x - 2 + i % 5, p.y - 2 + i / 5});
    }
    return count;
}

bool reach_has_room_to_fight(const Search *reach, Point p) {
    return openness(reach, p) >= ROOM_FOR_A_KEEPER;
}

/* On a vast map the player has only a bearing to go by, so a winding way counts against a cell. */
static int32_t remoteness(const Reach *reach, SearchNode node) {
    Point apart = point_sub(node.at, reach->search.nodes[0].at);
    int32_t straight = int_abs(apart.x) + int_abs(apart.y);
    return reach->is_vast ? 2 * straight - node.steps : node.steps;
}

int32_t reach_choose_goal(const Reach *reach, uint64_t seed) {
    const Search *search = &reach->search;
    int32_t best = search->count - 1;
    int32_t best_worth = INT32_MIN;
    for (int32_t i = search->count - 1; i > search->count / 2; i -= 1 + search->count / 256) {
        SearchNode node = search->nodes[i];
        int32_t room = openness(search, node.at);
        int32_t whim = (int32_t)(hash_point(seed, node.at) % WHIM_PERCENT) * node.steps / 100;
        int32_t worth = remoteness(reach, node) + 2 * room + whim +
                        (room >= ROOM_FOR_A_KEEPER ? 3 * SURVEY_STEPS : 0);
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

int32_t reach_back_from(const Search *reach, int32_t node, int32_t steps) {
    for (; steps > 0; steps--) {
        node = reach->nodes[node].parent;
    }
    return node;
}

Point reach_choose_byway(const Search *reach, Point goal) {
    Point best = reach->nodes[0].at;
    int32_t best_worth = 0;
    for (int32_t i = 0; i < reach->count * 2 / 3; i++) {
        SearchNode node = reach->nodes[i];
        int32_t worth = int_min(node.steps, point_distance(node.at, goal));
        if (worth > best_worth) {
            best = node.at;
            best_worth = worth;
        }
    }
    return best;
}
