#include "rules2/level/wild.h"

#include "rules2/level/authored.h"
#include "rules2/level/furnish.h"
#include "rules2/level/put.h"
#include "rules2/level/window.h"

#define SURVEY_CELLS 4000
#define SURVEY_STEPS 140
#define STEPS_A_TAPER 35
#define CELLS_FOR_A_KEEPER 60
#define CELLS_FOR_AN_ALTAR 120
#define CELLS_A_ROOM 90
#define CELLS_A_FIND 160
#define ROOMS_A_REGION 2
#define LEAST_ROOM_CORE 6

bool wild_survey(Map *map, Search *reach) {
    uint64_t failures = map->failures;
    *reach = search_from(map->start);
    for (int32_t i = 0; i < reach->count && reach->count < SURVEY_CELLS; i++) {
        SearchNode node = reach->nodes[i];
        for (Direction side = DIR_N; side < DIR_COUNT && node.steps < SURVEY_STEPS; side += 2) {
            Point next = point_step(node.at, side);
            if (!search_has(reach, next) && map_tile(map, next) == TILE_FLOOR) {
                search_add(reach, i, next);
            }
        }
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
    for (int32_t i = reach->count - 1; i > reach->count * 2 / 3; i -= 1 + reach->count / 256) {
        int32_t worth = reach->nodes[i].steps + 2 * openness(reach, reach->nodes[i].at);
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

static void promise_way_on(Game *game, const Search *reach, int32_t goal) {
    Floor *floor = &game->floor;
    bool is_last = game_is_last_floor(game);
    Point at = reach->nodes[goal].at;
    Species keeper = is_last ? SPECIES_SEXTON : furnish_lieutenant(game, floor->tier);
    promise(floor, at, (Thing){THING_GROUND, is_last ? GROUND_BELL : GROUND_STAIRS}, 0);
    if (keeper != SPECIES_NONE && reach->count >= CELLS_FOR_A_KEEPER) {
        promise(floor, reach->nodes[back_from(reach, goal, 1)].at,
                (Thing){THING_MONSTER, (int32_t)keeper}, 0);
    }
    if (!is_last && !game->atlas->quest && reach->nodes[goal].steps > 2) {
        promise(floor, reach->nodes[back_from(reach, goal, 2)].at,
                (Thing){THING_GROUND, GROUND_STAIRS}, 1);
    }
    /* Where there is no end to exploring, the player is told where to make for. */
    if (reach->count >= SURVEY_CELLS || reach->nodes[reach->count - 1].steps >= SURVEY_STEPS) {
        floor->is_vast = true;
        floor_note_way(floor, (Way){.at = at, .is_bell = is_last});
    }
}

void wild_plan(Game *game, const Search *reach) {
    Floor *floor = &game->floor;
    int32_t goal = choose_goal(reach);
    if (!game->atlas->quest || !authored_has_way_on(game)) {
        promise_way_on(game, reach, goal);
    }
    for (int32_t back = 6; back < reach->nodes[goal].steps; back += STEPS_A_TAPER) {
        promise(floor, reach->nodes[back_from(reach, goal, back)].at,
                (Thing){THING_ITEM, ITEM_TAPER}, 0);
    }
    if (reach->count >= CELLS_FOR_AN_ALTAR) {
        promise(floor, choose_byway(reach, reach->nodes[goal].at),
                (Thing){THING_GROUND, GROUND_ALTAR}, 0);
    }
}

/* Whatever the Sexton's phases ask for. */
static void ring_with_fixtures(Floor *floor, Point bell) {
    static const int32_t grounds[] = {GROUND_LIT_SCONCE, GROUND_HANGING_BELL, GROUND_SCONCE};
    size_t placed = 0;
    for (int32_t i = 0; i < 2 * DIR_COUNT && placed < sizeof grounds / sizeof *grounds; i++) {
        Point step = point_step((Point){0, 0}, (Direction)(i * 3 % DIR_COUNT));
        int32_t distance = i < DIR_COUNT ? 3 : 2;
        Point p = {bell.x + distance * step.x, bell.y + distance * step.y};
        placed += put_ground_if_harmless(floor, grounds[placed], p);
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

/* Takes the first patch of joined cells out of `cores`. Returns its count, and its box. */
static int32_t take_core(uint64_t cores[REGION_SIDE], Rect *box) {
    uint64_t spread = 0;
    int32_t count = 0;
    *box = (Rect){0};
    for (int32_t y = 0; y < REGION_SIDE; y++) {
        spread = bits_spread(count > 0 ? spread : cores[y] & -cores[y], cores[y]);
        if (spread) {
            int32_t left = __builtin_ctzll(spread);
            *box = rect_union(*box, (Rect){left, y, 64 - __builtin_clzll(spread) - left, 1});
            cores[y] &= ~spread;
            count += __builtin_popcountll(spread);
        }
    }
    return count;
}

static int32_t count_open(const Floor *floor, Rect box) {
    int32_t count = 0;
    for (int32_t y = box.y; y < box.y + box.h; y++) {
        count += __builtin_popcountll(floor->open.rows[y] & bits_between(box.x, box.x + box.w));
    }
    return count;
}

/* A room is where floor lies on every side. */
static int32_t find_rooms(const Floor *floor, Rect region, Rect rooms[ROOMS_A_REGION]) {
    uint64_t cores[REGION_SIDE] = {0};
    for (int32_t y = 0; y < region.h; y++) {
        uint64_t column = plane_row(&floor->open, region.y + y - 1) &
                          floor->open.rows[region.y + y] &
                          plane_row(&floor->open, region.y + y + 1);
        cores[y] = column & column << 1 & column >> 1 & bits_between(region.x, region.x + region.w);
    }
    int32_t count = 0;
    Rect box;
    for (int32_t size; count < ROOMS_A_REGION && (size = take_core(cores, &box)) > 0;) {
        if (size >= LEAST_ROOM_CORE) {
            box.y += region.y;
            rooms[count++] = rect_intersect(rect_grow(box, 1), region);
        }
    }
    return count;
}

void wild_furnish(Game *game, Rect region) {
    Floor *floor = &game->floor;
    Rng rng = {hash_point(floor->seed, floor_to_level(floor, (Point){region.x, region.y}))};
    int32_t open = count_open(floor, region);
    Rect boxes[ROOMS_A_REGION];
    int32_t room_count = find_rooms(floor, region, boxes);
    const Scene *scene = furnish_scene(floor, rng_below(&rng, 4 * BIOME_SCENES));
    for (int32_t i = 0; i < room_count; i++) {
        furnish_ground(&(Room){floor, boxes[i], &rng, true}, scene);
    }
    Room whole = {floor, region, &rng, true};
    Room lair = {floor, room_count > 0 ? boxes[0] : region, &rng, true};
    /* Open ground is sparser than a room, as everything there can see and hear. */
    furnish_monsters(game, &lair, scene,
                     int_min(open, CELLS_A_ROOM) * FULL_SHARE * 2 / (3 * CELLS_A_ROOM));
    if (rng_below(&rng, CELLS_A_FIND) < open) {
        furnish_thing(&whole, furnish_random_item(&rng));
    }
    if (rng_below(&rng, 2 * CELLS_A_FIND) < open) {
        furnish_thing(&whole, (Thing){THING_ITEM, ITEM_TAPER});
    }
}
