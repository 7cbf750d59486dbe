#include "rules2/level/wild.h"

#include "base/memory.h"
#include "rules2/level/authored.h"
#include "rules2/level/furnish.h"
#include "rules2/level/put.h"
#include "rules2/sight.h"

#define SURVEY_CELLS 4000
#define SURVEY_STEPS 140
/* A passage takes as long to explore as a hall of this many times its cells. */
#define PASSAGE_WEIGHT 10
#define STEPS_A_TAPER 35
#define CELLS_FOR_A_KEEPER 60
#define ROOM_FOR_A_KEEPER 15 /* of the 25 cells round it */
#define CELLS_FOR_AN_ALTAR 120
#define STEPS_AN_ALTAR 8
#define GIFTS_A_CAMPAIGN 6
#define GIFTS_FOR_THE_SEXTON 3
#define LIEUTENANTS (SPECIES_SEXTON - SPECIES_BEADLE)

bool wild_survey(Map *map, Reach *reach) {
    uint64_t failures = map->failures;
    Search *search = &reach->search;
    *reach = (Reach){search_from(map->start), false};
    int32_t effort = 0;
    for (int32_t i = 0; i < search->count; i++) {
        SearchNode node = search->nodes[i];
        if (effort >= SURVEY_CELLS || node.steps == SURVEY_STEPS) {
            reach->is_vast = true;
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

static void promise(Floor *floor, Point at, Thing thing, int32_t tag) {
    for (int32_t i = 0; i < floor->promise_count; i++) {
        if (point_equal(floor->promises[i].at, at)) {
            return;
        }
    }
    if (floor->promise_count < PROMISE_LIMIT) {
        floor->promises[floor->promise_count++] = (Promise){at, thing, tag};
        floor->guardians += thing.kind == THING_MONSTER;
    }
}

static int32_t openness(const Search *reach, Point p) {
    int32_t count = 0;
    for (int32_t i = 0; i < 25; i++) {
        count += search_has(reach, (Point){p.x - 2 + i % 5, p.y - 2 + i / 5});
    }
    return count;
}

/* Far off, and with room to fight round it. */
static int32_t choose_goal(const Search *reach) {
    int32_t best = reach->count - 1;
    int32_t best_worth = 0;
    for (int32_t i = reach->count - 1; i > reach->count / 2; i -= 1 + reach->count / 256) {
        int32_t room = openness(reach, reach->nodes[i].at);
        int32_t worth =
            reach->nodes[i].steps + 2 * room + (room >= ROOM_FOR_A_KEEPER ? SURVEY_STEPS : 0);
        if (worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

static int32_t back_from(const Search *reach, int32_t node, int32_t steps) {
    for (; steps > 0; steps--) {
        node = reach->nodes[node].parent;
    }
    return node;
}

/* The cell of the longest detour, among those that are not too far from the start. */
static Point choose_byway(const Search *reach, Point goal) {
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

/* A short campaign has few stairs, so altars make up its gifts. */
static int32_t count_altars(const Game *game, const Search *reach, int32_t goal) {
    int32_t levels = game->atlas->count;
    int32_t wanted = game->atlas->quest ? 1 : int_max((GIFTS_A_CAMPAIGN - levels) / levels, 0) + 1;
    return int_min(int_min(wanted, reach->count / CELLS_FOR_AN_ALTAR),
                   1 + reach->nodes[goal].steps / STEPS_AN_ALTAR);
}

/* None where there is no room to step aside, and no Sexton for a hero who can have no build. */
static Species choose_keeper(const Game *game, const Search *reach, int32_t goal) {
    if (reach->count < CELLS_FOR_A_KEEPER ||
        openness(reach, reach->nodes[goal].at) < ROOM_FOR_A_KEEPER) {
        return SPECIES_NONE;
    }
    if (!game_is_last_floor(game)) {
        return furnish_lieutenant(game, game->floor.tier);
    }
    int32_t gifts = __builtin_popcountll(game->gifts) + (game->depth > 1);
    return gifts + count_altars(game, reach, goal) >= GIFTS_FOR_THE_SEXTON
               ? SPECIES_SEXTON
               : (Species)(SPECIES_BEADLE + game->floor.seed % LIEUTENANTS);
}

static void promise_way_on(Game *game, const Reach *reach, int32_t goal) {
    Floor *floor = &game->floor;
    const Search *search = &reach->search;
    bool is_last = game_is_last_floor(game);
    Point at = search->nodes[goal].at;
    Species keeper = choose_keeper(game, search, goal);
    promise(floor, at, (Thing){THING_GROUND, is_last ? GROUND_BELL : GROUND_STAIRS}, 0);
    if (keeper != SPECIES_NONE) {
        promise(floor, search->nodes[back_from(search, goal, 1)].at,
                (Thing){THING_MONSTER, (int32_t)keeper}, 0);
    }
    if (!is_last && !game->atlas->quest && search->nodes[goal].steps > 2) {
        promise(floor, search->nodes[back_from(search, goal, 2)].at,
                (Thing){THING_GROUND, GROUND_STAIRS}, 1);
    }
    /* Where there is no end to exploring, the player is told where to make for. */
    if (reach->is_vast) {
        floor->is_vast = true;
        floor_note_way(floor, (Way){.at = at, .is_bell = is_last});
    }
}

/* One is worth a detour, and the rest are spread along the way. */
static void promise_altars(Game *game, const Search *reach, int32_t goal) {
    int32_t count = count_altars(game, reach, goal);
    for (int32_t i = 0; i < count; i++) {
        int32_t back = reach->nodes[goal].steps * (i + 1) / (count + 1);
        Point at = i == 0 ? choose_byway(reach, reach->nodes[goal].at)
                          : reach->nodes[back_from(reach, goal, back)].at;
        promise(&game->floor, at, (Thing){THING_GROUND, GROUND_ALTAR}, 0);
    }
}

void wild_plan(Game *game, const Reach *reach) {
    Floor *floor = &game->floor;
    const Search *search = &reach->search;
    int32_t goal = choose_goal(search);
    if (!game->atlas->quest || !authored_has_way_on(game)) {
        promise_way_on(game, reach, goal);
    }
    promise_altars(game, search, goal);
    for (int32_t back = 6; back < search->nodes[goal].steps; back += STEPS_A_TAPER) {
        promise(floor, search->nodes[back_from(search, goal, back)].at,
                (Thing){THING_ITEM, ITEM_TAPER}, 0);
        promise(floor, search->nodes[back_from(search, goal, back + 2)].at,
                (Thing){THING_ITEM, ITEM_SALVE}, 0);
    }
}

/* Whatever the Sexton's phases ask for, in sight of the way on. */
static void ring_with_fixtures(Floor *floor, Point goal) {
    static const int32_t grounds[] = {GROUND_LIT_SCONCE, GROUND_HANGING_BELL, GROUND_SCONCE};
    Plane in_sight = {0};
    sight_cast(&floor->clear, goal, SIGHT_RADIUS, &in_sight);
    size_t placed = 0;
    for (int32_t i = 0; i < 3 * DIR_COUNT && placed < COUNT_OF(grounds); i++) {
        Point step = point_step((Point){0, 0}, (Direction)(i * 3 % DIR_COUNT));
        int32_t distance = 3 - i / DIR_COUNT;
        Point p = {goal.x + distance * step.x, goal.y + distance * step.y};
        placed += plane_has(&in_sight, p) && put_ground_if_harmless(floor, grounds[placed], p);
    }
}

static void keep_promise(Floor *floor, const Promise *promised, Point p) {
    bool is_monster = promised->thing.kind == THING_MONSTER;
    floor->guardians -= is_monster;
    /* A quest's own things come first, but a level must have its way on. */
    bool is_way_on = promised->thing.kind == THING_GROUND && ground_is(promised->thing.id, IS_GOAL);
    if (is_way_on || put_is_bare(floor, p)) {
        put_thing(floor, promised->thing, p, promised->tag);
    }
}

void wild_keep_promises(Game *game, const Plane *fresh) {
    Floor *floor = &game->floor;
    for (int32_t i = 0; i < floor->promise_count; i++) {
        Point p = floor_from_level(floor, floor->promises[i].at);
        if (plane_has(fresh, p)) {
            keep_promise(floor, &floor->promises[i], p);
        }
    }
    Point goal = floor_from_level(floor, floor->promises[0].at);
    if (floor->promise_count > 0 && floor->guardians > 0 && plane_has(fresh, goal)) {
        ring_with_fixtures(floor, goal);
    }
}
