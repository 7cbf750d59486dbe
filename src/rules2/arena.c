#include "rules2/arena.h"

#include <stddef.h>

#include "rules2/content/content.h"
#include "rules2/gift.h"
#include "rules2/hero.h"
#include "rules2/level/put.h"
#include "rules2/light.h"
#include "rules2/monster.h"

static const char wrong_thing[] = "that cannot be given or placed";
static const char no_room[] = "there is no room";

static Refusal check_give(const Game *game, Thing thing) {
    if (thing.kind == THING_GIFT) {
        return game_has_gift(game, (Gift)thing.id) ? wrong_thing : NULL;
    }
    if (thing.kind != THING_ITEM) {
        return wrong_thing;
    }
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        if (game->pack[slot] == ITEM_NONE) {
            return NULL;
        }
    }
    return item_rules[thing.id].is_instant ? NULL : "your pack is full";
}

static Refusal check_place(const Game *game, Thing thing, Point p) {
    const Floor *floor = &game->floor;
    int32_t ground = floor_ground(floor, p);
    bool is_taken = plane_has(&floor->occupied, p);
    if (thing.kind != THING_GROUND && thing.kind != THING_MONSTER && thing.kind != THING_ITEM) {
        return wrong_thing;
    }
    if (!floor_holds(floor, p) && rect_contains(floor->bounds, floor_to_level(floor, p))) {
        return "that is too far";
    }
    if (ground == GROUND_WALL || ground == GROUND_VOID) {
        return REFUSAL_WALL;
    }
    if (thing.kind == THING_GROUND) {
        return is_taken && (ground_is_solid(thing.id) || thing.id == GROUND_CHASM) ? no_room : NULL;
    }
    if (ground_is_solid(ground) || ground == GROUND_CHASM) {
        return no_room;
    }
    return thing.kind == THING_MONSTER && (is_taken || floor->monster_count == MONSTER_LIMIT)
               ? no_room
               : NULL;
}

Refusal arena_check(const Game *game, Action action) {
    if (!game->is_arena) {
        return REFUSAL_NOT_ARENA;
    }
    if (action.thing.id == 0 ||
        (content_lore(action.thing)->flags & (LORE_INTERNAL | LORE_NAMED))) {
        return wrong_thing;
    }
    return action.kind == ACTION_GIVE
               ? check_give(game, action.thing)
               : check_place(game, action.thing, floor_from_level(&game->floor, action.target));
}

void arena_apply(Game *game, Action action) {
    Floor *floor = &game->floor;
    Point p = floor_from_level(floor, action.target);
    if (action.thing.kind == THING_GIFT) {
        gift_gain(game, (Gift)action.thing.id);
    } else if (action.kind == ACTION_GIVE) {
        hero_receive(game, (Item)action.thing.id);
    } else if (action.thing.kind == THING_MONSTER) {
        Actor *monster = put_monster(floor, (Species)action.thing.id, p, action.mood);
        if (action.mood == MOOD_HUNTING) {
            monster_hunt(game, monster);
        }
    } else {
        put_thing(floor, action.thing, p, 0);
        light_relight(floor);
    }
}
