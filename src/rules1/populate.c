#include "rules1/populate.h"

#include "rules1/atlas.h"
#include "rules1/horizon.h"
#include "rules1/scenery.h"

#define SURVEY_CELL_LIMIT 15000
#define SMALL_CELL_LIMIT 4000
#define SMALL_GOAL_STEPS 200
#define VAST_GOAL_STEPS 120
#define PEACE_DISTANCE 7
#define BAND_RADIUS 2
#define GUARDIAN_LEAST_CELLS 60
#define GUARDIAN_LEAST_STEPS 10
#define MONSTER_CEILING 64
#define PLACING_TRIES 40
/* The tiers' rates suit levels of about a thousand cells; a larger one is emptier. */
#define USUAL_CELLS 1100
#define VAST_THINNING 3

Creature r1_populate_creature(const Rules *rules, Species species, Point at, Mood mood) {
    int32_t health = rules->species[species].health;
    return (Creature){
        .species = species, .at = at, .health = health, .full_health = health, .mood = mood};
}

static bool is_plain(const Level *level, Point p) {
    Terrain terrain = level_terrain(level, p);
    return (terrain == TERRAIN_FLOOR || terrain == TERRAIN_WATER) &&
           level_has(level, MASK_REACHED, p);
}

static bool suits_monster(const Level *level, Point p, Point player) {
    return is_plain(level, p) && !level_has(level, MASK_OCCUPIED, p) &&
           point_distance(p, player) > PEACE_DISTANCE;
}

/* Newcomers to a tier are the commonest. */
static Species pick_species(const Rules *rules, int32_t tier, Rng *rng) {
    Species picked = SPECIES_RAT;
    int32_t total = 0;
    for (Species species = SPECIES_RAT; species < SPECIES_COUNT; species++) {
        int32_t first = rules->species[species].first_tier;
        int32_t weight = first == 0 || first > tier ? 0 : first == tier ? 3 : 2;
        total += weight;
        if (weight > 0 && rng_below(rng, total) < weight) {
            picked = species;
        }
    }
    return picked;
}

static Item pick_item(const Rules *rules, Rng *rng) {
    Item picked = ITEM_SALVE;
    int32_t total = 0;
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        int32_t weight = rules->items[item].frequency;
        total += weight;
        if (weight > 0 && rng_below(rng, total) < weight) {
            picked = item;
        }
    }
    return picked;
}

/* Deeper down, kinds come mixed, so that their problems have to be solved together. */
static int32_t place_band(Level *level, const Rules *rules, Point at, Point player, Rng *rng) {
    Mood mood = rng_percent(rng, rules->wandering_percent) ? MOOD_WANDERING : MOOD_ASLEEP;
    int32_t kinds = rng_between(rng, 1 + level->tier / 3, 1 + level->tier / 2);
    int32_t cost = 0;
    Point next = at;
    while (kinds-- > 0) {
        Species species = pick_species(rules, level->tier, rng);
        int32_t left = rules->species[species].group;
        for (int32_t tries = 0; left > 0 && tries < PLACING_TRIES; tries++) {
            Creature monster = r1_populate_creature(rules, species, next, mood);
            if (!(rules->species[species].traits & TRAIT_VOLATILE)) {
                monster.health = monster.full_health += (level->tier - 1) / rules->tiers_per_health;
            }
            if (suits_monster(level, next, player) && level->monster_slots < MONSTER_CEILING &&
                r1_level_add_monster(level, monster)) {
                cost += rules->species[species].cost;
                left--;
            }
            next.x = at.x + rng_between(rng, -BAND_RADIUS, BAND_RADIUS);
            next.y = at.y + rng_between(rng, -BAND_RADIUS, BAND_RADIUS);
        }
    }
    return cost;
}

void r1_populate_cell(Level *level, const Rules *rules, Point cell, Point player) {
    const TierRule *tier = &rules->tiers[level->tier - 1];
    Rng rng = {hash_point(level->seed, cell)};
    int32_t band_cost = 2 + level->tier;
    int32_t lot = rng_below(&rng, 1000 * VAST_THINNING * band_cost);
    if (lot < tier->threat) {
        place_band(level, rules, cell, player, &rng);
    } else if (lot < tier->threat + tier->items * band_cost && is_plain(level, cell)) {
        r1_level_set_item(level, cell, pick_item(rules, &rng));
    }
}

static Point pick_cell(const Search *floor, Rng *rng) {
    return floor->nodes[rng_below(rng, floor->count)].at;
}

static void populate_whole(Level *level, const Rules *rules, const Search *floor, Rng *rng) {
    const TierRule *tier = &rules->tiers[level->tier - 1];
    int32_t cells = floor->count <= USUAL_CELLS
                        ? floor->count
                        : USUAL_CELLS + (floor->count - USUAL_CELLS) / VAST_THINNING;
    int32_t budget = (tier->threat * cells + 999) / 1000;
    for (int32_t tries = 0; budget > 0 && tries < PLACING_TRIES * 10; tries++) {
        /* A game should not open with a long walk. */
        bool is_first = level->tier == 1 && level->monster_slots == 0 && tries < PLACING_TRIES;
        Point at = is_first ? floor->nodes[rng_below(rng, floor->count / 6 + 1)].at
                            : pick_cell(floor, rng);
        if (suits_monster(level, at, level->start)) {
            budget -= place_band(level, rules, at, level->start, rng);
        }
    }
    int32_t items = (tier->items * cells + 999) / 1000;
    for (int32_t tries = 0; items > 0 && tries < PLACING_TRIES * 10; tries++) {
        Point at = pick_cell(floor, rng);
        if (is_plain(level, at) && !level_spot(level, at).item && !point_equal(at, level->start)) {
            r1_level_set_item(level, at, pick_item(rules, rng));
            items--;
        }
    }
}

/* The floor round the start, nearest first. */
static Search survey_floor(Map *map) {
    Search floor = search_from(map->start);
    for (int32_t i = 0; i < floor.count && floor.count < SURVEY_CELL_LIMIT; i++) {
        for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
            Point next = point_step(floor.nodes[i].at, d);
            if (map_tile(map, next) == TILE_FLOOR && !search_has(&floor, next)) {
                search_add(&floor, i, next);
            }
        }
    }
    return floor;
}

static int32_t elbow_room(const Search *floor, Point p) {
    int32_t count = 0;
    for (int32_t i = 0; i < 25; i++) {
        count += search_has(floor, (Point){p.x - 2 + i % 5, p.y - 2 + i / 5});
    }
    return count;
}

/* Far from the start, and of a few such cells the roomiest. */
static int32_t choose_goal(const Search *floor, int32_t most_steps, Rng *rng) {
    int32_t last = floor->count - 1;
    while (floor->nodes[last].steps > most_steps) {
        last--;
    }
    int32_t first = last;
    while (first > 1 && floor->nodes[first - 1].steps * 4 >= floor->nodes[last].steps * 3) {
        first--;
    }
    int32_t best = rng_between(rng, first, last);
    for (int32_t i = 0; i < 8; i++) {
        int32_t other = rng_between(rng, first, last);
        if (elbow_room(floor, floor->nodes[other].at) > elbow_room(floor, floor->nodes[best].at)) {
            best = other;
        }
    }
    return best;
}

static bool place_goal(Level *level, const Game *game, int32_t depth, const Search *floor,
                       Rng *rng) {
    const Atlas *atlas = game->atlas;
    SearchNode goal =
        floor->nodes[choose_goal(floor, level->vast ? VAST_GOAL_STEPS : SMALL_GOAL_STEPS, rng)];
    if (!r1_level_load(level, atlas->maps[depth - 1], rect_around(goal.at, 1))) {
        return false;
    }
    level->goal = goal.at;
    level->has_goal = true;
    r1_level_set_terrain(level, goal.at, depth == atlas->count ? TERRAIN_BELL : TERRAIN_STAIRS);
    if (depth == atlas->count && floor->count >= GUARDIAN_LEAST_CELLS &&
        goal.steps >= GUARDIAN_LEAST_STEPS) {
        Creature guardian = r1_populate_creature(game->rules, SPECIES_SEXTON,
                                                 floor->nodes[goal.parent].at, MOOD_WANDERING);
        guardian.health = guardian.full_health +=
            game->rules->guardian_health_per_level * int_min(depth, DUNGEON_DEPTH);
        level->guarded = r1_level_add_monster(level, guardian) != NULL;
    }
    return true;
}

static bool furnish(Level *level, const Game *game, int32_t depth, const Search *floor) {
    const Atlas *atlas = game->atlas;
    Rng rng = {level->seed};
    level->vast = floor->count > SMALL_CELL_LIMIT;
    for (int32_t i = 0; !level->vast && i < floor->count; i++) {
        Point at = floor->nodes[i].at;
        /* Regions are first entered at their edges. */
        bool is_at_edge =
            i == 0 || floor_mod(at.x + 1, REGION_SIDE) < 2 || floor_mod(at.y + 1, REGION_SIDE) < 2;
        if (is_at_edge && !r1_level_load(level, atlas->maps[depth - 1], rect_around(at, 1))) {
            return false;
        }
        r1_level_set_bit(level, MASK_REACHED, at, true);
    }
    if (!place_goal(level, game, depth, floor, &rng)) {
        return false;
    }
    if (atlas->is_generated) {
        r1_scenery_add(level, &game->rules->tiers[depth - 1], floor, &rng);
    }
    if (!level->vast) {
        populate_whole(level, game->rules, floor, &rng);
    }
    return true;
}

bool r1_populate_level(Level *level, const Game *game, int32_t depth) {
    Atlas *atlas = game->atlas;
    Map *map = r1_atlas_map(atlas, game->seed, depth);
    uint64_t failures = map->failures;
    /* A short campaign starts deeper, so that it meets more than rats. */
    *level = (Level){
        .bounds = map->bounds,
        .seed = hash_add(~game->seed, (uint64_t)depth),
        .tier = int_clamp(depth + (DUNGEON_DEPTH - int_min(atlas->count, DUNGEON_DEPTH)) / 3, 1,
                          DUNGEON_DEPTH),
        .start = map->start};
    size_t held = map->chunk_count;
    bool ok = true;
    if (!game->is_arena) {
        Search floor = survey_floor(map);
        ok = map->failures == failures && furnish(level, game, depth, &floor);
        search_free(&floor);
    }
    map_release(map, held);
    if (!ok || !r1_horizon_move(level, game->rules, map, level->start)) {
        r1_level_free(level);
        return false;
    }
    return true;
}
