#include "rules2/level/furnish.h"

#include "rules2/level/put.h"

#define SCENES_IN_PLAY 6
#define LAST_SCENES_IN_PLAY 4
#define SCONCE_PERCENT 75
#define SLEEPING_PERCENT 50
#define HERO_BERTH 4
/* A run does not open with a fight. */
#define FIRST_BERTH 8
#define PLACING_TRIES 10
#define ROOM_CROWD 9
#define CROWD_LIMIT 56
#define LIEUTENANT_TIER 3
#define LAST_TIER 5
#define LIEUTENANTS 3

/* What the monsters of one room cost together, by tier. */
static const int32_t budgets[DUNGEON_FLOORS + 1] = {0, 9, 15, 20, 26, 30, 8};

const Scene *furnish_scene(const Floor *floor, int32_t nth) {
    const Scene *scenes = biome_rules[floor->biome].scenes;
    int32_t count = 1;
    while (count < BIOME_SCENES && scenes[count].first_tier > 0 &&
           scenes[count].first_tier <= floor->tier) {
        count++;
    }
    int32_t in_play = floor->tier == LAST_TIER ? LAST_SCENES_IN_PLAY : SCENES_IN_PLAY;
    return &scenes[count - 1 - nth % int_min(count, in_play)];
}

void furnish_ground(const Room *room, const Scene *scene) {
    for (int32_t i = 0; i < SCENE_FEATURES; i++) {
        dress_feature(room, scene->features[i]);
    }
    if (rng_percent(room->rng, SCONCE_PERCENT)) {
        dress_sconce(room, rng_percent(room->rng, biome_rules[room->floor->biome].lit_percent));
    }
}

static bool suits(const Game *game, const Floor *floor, Species species, Point p) {
    bool swims = species_rules[species].traits & TRAIT_SWIMS;
    int32_t berth = game->atlas->is_generated && game->depth == 1 ? FIRST_BERTH : HERO_BERTH;
    return floor_is_free(floor, p) && point_distance(p, game->hero.at) > berth &&
           (swims ? plane_has(&floor->wet, p) : put_is_bare(floor, p));
}

static bool add_monster(const Game *game, const Room *room, Species species) {
    int32_t tries = species_rules[species].traits & TRAIT_SWIMS ? 3 * PLACING_TRIES : PLACING_TRIES;
    for (int32_t i = 0; i < tries && room->floor->monster_count < CROWD_LIMIT; i++) {
        Point p = dress_pick(room);
        if (suits(game, room->floor, species, p)) {
            put_monster(room->floor, species, p,
                        rng_percent(room->rng, SLEEPING_PERCENT) ? MOOD_ASLEEP : MOOD_WANDERING);
            return true;
        }
    }
    return false;
}

static Species dearest_of(const Scene *scene) {
    Species dearest = scene->species[0];
    for (int32_t i = 1; i < SCENE_SPECIES; i++) {
        if (species_rules[scene->species[i]].cost > species_rules[dearest].cost) {
            dearest = scene->species[i];
        }
    }
    return dearest;
}

void furnish_monsters(const Game *game, const Room *room, const Scene *scene, int32_t share) {
    if (game->hour >= HOUR_THRONG) {
        share = share * THRONG_PERCENT / 100;
    }
    int32_t budget = (budgets[room->floor->tier] * share + FULL_SHARE / 2) / FULL_SHARE;
    for (int32_t i = 0, places = ROOM_CROWD; places > 0 && i < 4 * SCENE_SPECIES; i++) {
        Species species = scene->species[i % SCENE_SPECIES];
        /* A rich room gets worse monsters rather than more, and not all of one kind. */
        if (i >= SCENE_SPECIES && species_rules[species].cost * (places + 1) < budget) {
            species = dearest_of(i % 2 ? furnish_scene(room->floor, i / 2) : scene);
        }
        const SpeciesRule *rule = &species_rules[species];
        int32_t group = rule->traits & TRAIT_CHAINED ? 2 : 1;
        if (rule->cost * group > budget) {
            continue;
        }
        for (int32_t member = 0; member < group && add_monster(game, room, species); member++) {
            budget -= rule->cost;
            places--;
        }
    }
}

bool furnish_thing(const Room *room, Thing thing) {
    Point p;
    if (!dress_pick_bare(room, &p)) {
        return false;
    }
    put_thing(room->floor, thing, p, 0);
    return true;
}

Thing furnish_random_item(Rng *rng) {
    int32_t total = 0;
    for (Item item = 1; item < ITEM_COUNT; item++) {
        total += item_rules[item].frequency;
    }
    int32_t item = 0;
    for (int32_t drawn = rng_below(rng, total); drawn >= 0; drawn -= item_rules[item].frequency) {
        item++;
    }
    return (Thing){THING_ITEM, item};
}

Species furnish_keeper(const Game *game, int32_t tier) {
    int32_t last = game->hour >= HOUR_RETINUE ? LAST_TIER : LIEUTENANT_TIER;
    if (tier < LIEUTENANT_TIER || tier > last) {
        return game->hour >= HOUR_VIGIL ? SPECIES_WATCHMAN : SPECIES_NONE;
    }
    int32_t first = (int32_t)(hash_scramble(game->seed) % LIEUTENANTS);
    return (Species)(SPECIES_BEADLE + (first + tier - LIEUTENANT_TIER) % LIEUTENANTS);
}
