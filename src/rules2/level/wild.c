#include "rules2/level/wild.h"

#include "base/memory.h"
#include "rules2/level/authored.h"
#include "rules2/level/furnish.h"
#include "rules2/level/put.h"
#include "rules2/level/window.h"
#include "rules2/sight.h"

#define STEPS_A_TAPER 25 /* fewer than it burns for, to leave some for fights */
#define STEPS_A_SALVE 35
#define LAST_TAPER_STEPS 6 /* before the way on */
#define CELLS_FOR_A_KEEPER 60
#define CELLS_FOR_AN_ALTAR 120
#define CELLS_A_SENTRY 10
#define LEAST_CELLS_FOR_A_SENTRY 6
#define STEPS_AN_ALTAR 8
#define GIFTS_A_CAMPAIGN 6
#define GIFTS_FOR_THE_SEXTON 3
#define LIEUTENANTS (SPECIES_SEXTON - SPECIES_BEADLE)

static bool is_keeper(Thing thing) {
    return thing.kind == THING_MONSTER && (species_rules[thing.id].traits & TRAIT_GUARDIAN);
}

static bool is_way_on(Thing thing) {
    return thing.kind == THING_GROUND && ground_is(thing.id, IS_GOAL);
}

/* A cell is promised one thing, though a monster may stand on it too. */
static void promise(Floor *floor, Point at, Thing thing, int32_t tag) {
    for (int32_t i = 0; i < floor->promise_count; i++) {
        bool stands_on = thing.kind == THING_MONSTER && floor->promises[i].thing.kind != thing.kind;
        if (point_equal(floor->promises[i].at, at) && !stands_on) {
            return;
        }
    }
    if (floor->promise_count < PROMISE_LIMIT) {
        floor->promises[floor->promise_count++] = (Promise){at, thing, tag};
        floor->guardians += is_keeper(thing);
    }
}

/* A short campaign has few stairs, so altars make up its gifts. */
static int32_t count_altars(const Game *game, const Search *reach, int32_t goal) {
    int32_t levels = game->atlas->count;
    int32_t wanted = game->atlas->quest ? 1 : int_max((GIFTS_A_CAMPAIGN - levels) / levels, 0) + 1;
    /* Whoever must face a keeper has one. */
    int32_t most = (reach->count + CELLS_FOR_AN_ALTAR - CELLS_FOR_A_KEEPER) / CELLS_FOR_AN_ALTAR;
    return int_min(int_min(wanted, most), 1 + reach->nodes[goal].steps / STEPS_AN_ALTAR);
}

/* None where there is no room to step aside, and no Sexton for a hero who can have no build. */
static Species choose_keeper(const Game *game, const Search *reach, int32_t goal) {
    if (reach->count < CELLS_FOR_A_KEEPER ||
        !reach_has_room_to_fight(reach, reach->nodes[goal].at)) {
        return SPECIES_NONE;
    }
    if (!game_is_last_floor(game)) {
        return furnish_keeper(game, game->floor.tier);
    }
    int32_t gifts = __builtin_popcountll(game->gifts) + (game->depth > 1);
    return gifts + count_altars(game, reach, goal) >= GIFTS_FOR_THE_SEXTON
               ? SPECIES_SEXTON
               : (Species)(SPECIES_BEADLE + game->floor.seed % LIEUTENANTS);
}

/* A map too small for a lair or a keeper is still a fight: one monster sleeps on the way on, and
 * the rest in the farthest cells. */
static void promise_sentries(Floor *floor, const Search *reach, int32_t goal) {
    const Scene *scene = furnish_scene(floor, (int32_t)(floor->seed % BIOME_SCENES));
    for (int32_t i = 0; i <= reach->count / CELLS_A_SENTRY; i++) {
        Species species = scene->species[i % SCENE_SPECIES];
        bool needs_water = species_rules[species].traits & TRAIT_SWIMS;
        promise(floor, reach->nodes[i == 0 ? goal : reach->count - 3 * i].at,
                (Thing){THING_MONSTER, needs_water ? SPECIES_LEECH : (int32_t)species}, 0);
    }
}

static void promise_way_on(Game *game, const Reach *reach, int32_t goal) {
    Floor *floor = &game->floor;
    const Search *search = &reach->search;
    bool is_last = game_is_last_floor(game);
    Point at = search->nodes[goal].at;
    Species keeper = choose_keeper(game, search, goal);
    promise(floor, at, (Thing){THING_GROUND, is_last ? GROUND_BELL : GROUND_STAIRS}, 0);
    if (keeper != SPECIES_NONE) {
        promise(floor, search->nodes[reach_back_from(search, goal, 1)].at,
                (Thing){THING_MONSTER, (int32_t)keeper}, 0);
    }
    if (!is_last && !game->atlas->quest && search->nodes[goal].steps > 2) {
        promise(floor, search->nodes[reach_back_from(search, goal, 2)].at,
                (Thing){THING_GROUND, GROUND_STAIRS}, 1);
    }
    if (search->count >= LEAST_CELLS_FOR_A_SENTRY && search->count < CELLS_FOR_A_KEEPER) {
        promise_sentries(floor, search, goal);
    }
    /* Where there is no end to exploring, the player is told where to make for. */
    if (reach->is_vast) {
        floor->is_vast = true;
        floor_note_way(floor, (Way){.at = at, .is_bell = is_last});
    }
}

/* Altars are spread evenly along it, and wax and salves at a fixed pace. They are promised in order
 * from the start, so that exploring can follow them. */
static void promise_along_road(Floor *floor, const Search *reach, int32_t goal, int32_t altars) {
    int32_t length = reach->nodes[goal].steps;
    int32_t altars_left = altars;
    for (int32_t back = length - 1; back > 0; back--) {
        Point at = reach->nodes[reach_back_from(reach, goal, back)].at;
        if (back % STEPS_A_TAPER == LAST_TAPER_STEPS) {
            promise(floor, at, (Thing){THING_ITEM, ITEM_TAPER}, 0);
        } else if (back % STEPS_A_SALVE == LAST_TAPER_STEPS + 2) {
            promise(floor, at, (Thing){THING_ITEM, ITEM_SALVE}, 0);
        } else if (back <= length * altars_left / (altars + 1)) {
            promise(floor, at, (Thing){THING_GROUND, GROUND_ALTAR}, 0);
            altars_left--;
        }
    }
}

void wild_plan(Game *game, const Reach *reach) {
    Floor *floor = &game->floor;
    const Search *search = &reach->search;
    int32_t goal = reach_choose_goal(reach, floor->seed);
    int32_t altars = count_altars(game, search, goal);
    if (!game->atlas->quest || !authored_has_way_on(game)) {
        promise_way_on(game, reach, goal);
    }
    /* Where all can be explored, one altar is worth a detour. */
    if (altars > 0 && !reach->is_vast) {
        promise(floor, reach_choose_byway(search, search->nodes[goal].at),
                (Thing){THING_GROUND, GROUND_ALTAR}, 0);
        altars--;
    }
    promise_along_road(floor, search, goal, altars);
}

Point wild_next_landmark(const Game *game) {
    const Floor *floor = &game->floor;
    Point landmark = floor->ways[0].at;
    for (int32_t i = floor->promise_count - 1; i >= 0; i--) {
        const Promise *promised = &floor->promises[i];
        if (promised->thing.kind == THING_MONSTER || is_way_on(promised->thing) ||
            window_cell(game, promised->at).known_ground != GROUND_UNSEEN) {
            break;
        }
        landmark = promised->at;
    }
    return landmark;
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
    floor->guardians -= is_keeper(promised->thing);
    /* A quest's own things come first, but a level must have its way on. */
    bool has_room =
        promised->thing.kind == THING_MONSTER ? floor_is_free(floor, p) : put_is_bare(floor, p);
    if (is_way_on(promised->thing) || has_room) {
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
