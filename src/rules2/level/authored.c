#include "rules2/level/authored.h"

#include <string.h>

#include "rules2/content/content.h"
#include "rules2/gift.h"
#include "rules2/hero.h"
#include "rules2/level/put.h"
#include "rules2/level/stamp.h"
#include "rules2/monster.h"

_Static_assert(QUEST_KEY_LIMIT <= KEY_LIMIT, "a game has room for a quest's keys");
_Static_assert(QUEST_OFFER_LIMIT <= OFFER_LIMIT, "a game has room for a quest's offers");
_Static_assert(QUEST_PACK_LIMIT <= PACK_SIZE, "a game has room for a quest's items");
_Static_assert(QUEST_EXIT_LIMIT <= GOAL_LIMIT, "a game has room for a quest's exits");
_Static_assert(QUEST_CROWD_LIMIT <= MONSTER_LIMIT, "a game has room for a quest's monsters");

/* The reader has checked every name. */
static Thing thing_named(const char *name) {
    Thing thing;
    content_find(name, &thing);
    return thing;
}

static const Placements *placements_of(const Game *game) {
    return &game->atlas->maps[game->depth - 1]->placements;
}

void authored_equip(Game *game) {
    const Quest *quest = game->atlas->quest;
    if (quest->health > 0) {
        game->hero.health = game->hero.full_health = quest->health;
    }
    if (quest->wax != QUEST_USUAL_WAX) {
        game->wax = quest->wax;
        game->is_candle_lit = game->wax > 0;
    }
    for (int32_t i = 0; i < quest->give_count; i++) {
        Thing thing = thing_named(quest->gives[i]);
        if (thing.kind == THING_ITEM) {
            hero_receive(game, (Item)thing.id);
        } else {
            gift_gain(game, (Gift)thing.id);
        }
    }
    game->happening_count = 0;
}

/* Names it if it is new. */
static int32_t key_tag(Floor *floor, const char *name) {
    int32_t tag = 0;
    while (floor->key_names[tag] && strcmp(floor->key_names[tag], name) != 0) {
        tag++;
    }
    floor->key_names[tag] = name;
    return tag;
}

static bool is_guardian(Thing thing) {
    return thing.kind == THING_MONSTER && (species_rules[thing.id].traits & TRAIT_GUARDIAN);
}

static Biome biome_of(const Game *game, int32_t depth, Biome otherwise) {
    const Quest *quest = game->atlas->quest;
    const char *name = depth <= quest->level_count ? quest->levels[depth - 1].biome : NULL;
    return name ? (Biome)thing_named(name).id : otherwise;
}

void authored_begin(Game *game) {
    Floor *floor = &game->floor;
    /* A level that names no biome has one that does not dim the candle. */
    floor->biome = biome_of(game, game->depth, BIOME_CHANDLERY);
    floor->below[0] = (Descent){biome_of(game, game->depth + 1, BIOME_CHANDLERY), FAMILY_NONE};
    floor->below[1] = floor->below[0];
    const Placements *placements = placements_of(game);
    for (size_t i = 0; i < placements->count; i++) {
        floor->guardians += is_guardian(thing_named(placements->items[i].name));
    }
}

static void place_monster(Game *game, const Placement *placement, Thing thing, Point p) {
    Floor *floor = &game->floor;
    floor->guardians -= is_guardian(thing);
    Actor *monster =
        put_monster(floor, (Species)thing.id, p, stamp_mood(placement, MOOD_WANDERING));
    if (monster && monster->mood == MOOD_HUNTING) {
        monster_hunt(game, monster);
    }
}

void authored_place(Game *game, const Plane *fresh) {
    Floor *floor = &game->floor;
    const Placements *placements = placements_of(game);
    for (size_t i = 0; i < placements->count; i++) {
        const Placement *placement = &placements->items[i];
        Point p = floor_from_level(floor, placement->cell);
        if (!plane_has(fresh, p)) {
            continue;
        }
        Thing thing = thing_named(placement->name);
        if (thing.kind == THING_MONSTER) {
            place_monster(game, placement, thing, p);
        } else {
            bool is_keyed = name_is_key(placement->name) || name_is_lock(placement->name);
            put_thing(floor, thing, p, is_keyed ? key_tag(floor, placement->argument) : 0);
        }
    }
}

bool authored_has_way_on(const Game *game) {
    const Placements *placements = placements_of(game);
    for (size_t i = 0; i < placements->count; i++) {
        if (name_is_exit(placements->items[i].name)) {
            return true;
        }
    }
    return false;
}

int32_t authored_offers(const Game *game, int32_t offers[OFFER_LIMIT]) {
    const QuestLevel *level = &game->atlas->quest->levels[game->depth - 1];
    int32_t count = 0;
    for (int32_t i = 0; i < level->offer_count; i++) {
        int32_t gift = thing_named(level->offers[i]).id;
        if (!game_has_gift(game, (Gift)gift)) {
            offers[count++] = gift;
        }
    }
    return count;
}

const char *authored_sign(const Game *game, Point level_point) {
    const Placements *placements = placements_of(game);
    for (size_t i = 0; i < placements->count; i++) {
        const Placement *placement = &placements->items[i];
        if (point_equal(placement->cell, level_point) && name_is_sign(placement->name)) {
            return placement->argument;
        }
    }
    return "";
}
