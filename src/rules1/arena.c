#include "rules1/arena.h"

#include "rules1/catalogue.h"
#include "rules1/combat.h"
#include "rules1/fire.h"
#include "rules1/horizon.h"
#include "rules1/player.h"
#include "rules1/populate.h"

Refusal r1_arena_check(const Game *game, Action action) {
    ThingKind kind = action.thing.kind;
    if (!game->is_arena) {
        return REFUSAL_NOT_ARENA;
    }
    if (action.kind == ACTION_GIVE) {
        bool is_new_upgrade =
            kind == THING_GIFT && !game_has_upgrade(game, (Upgrade)action.thing.id);
        return kind == THING_ITEM || is_new_upgrade ? REFUSAL_NONE : REFUSAL_WRONG_THING;
    }
    if (kind == THING_GIFT) {
        return REFUSAL_WRONG_THING;
    }
    if (!rect_contains(r1_horizon_area(&game->level), action.target)) {
        return REFUSAL_OUT_OF_REACH;
    }
    if (!level_has(&game->level, MASK_OPEN, action.target)) {
        return REFUSAL_WALL;
    }
    bool is_chasm = level_terrain(&game->level, action.target) == TERRAIN_CHASM;
    bool needs_room =
        kind == THING_MONSTER || (kind == THING_GROUND && action.thing.id == TERRAIN_CHASM);
    return needs_room && (is_chasm || !r1_combat_is_free(game, action.target)) ? REFUSAL_NO_ROOM
                                                                               : REFUSAL_NONE;
}

static void place_terrain(Game *game, Point at, Terrain terrain) {
    if (terrain == TERRAIN_FIRE) {
        r1_fire_light(game, at);
        return;
    }
    r1_level_set_terrain(&game->level, at, terrain);
    if (terrain_is_way_on(terrain)) {
        game->level.goal = at;
        game->level.has_goal = true;
    }
}

static void place_monster(Game *game, Point at, Species species, Mood mood) {
    if (r1_level_add_monster(&game->level, r1_populate_creature(game->rules, species, at, mood))) {
        game->level.guarded |= species == SPECIES_SEXTON && game->level.has_goal;
    }
}

void r1_arena_apply(Game *game, Action action) {
    int32_t id = action.thing.id;
    if (action.thing.kind == THING_GIFT) {
        r1_player_gain(game, (Upgrade)id);
    } else if (action.kind == ACTION_GIVE) {
        game->pack[id]++;
    } else if (action.thing.kind == THING_ITEM) {
        r1_level_set_item(&game->level, action.target, (Item)id);
    } else if (action.thing.kind == THING_GROUND) {
        place_terrain(game, action.target, (Terrain)id);
    } else {
        place_monster(game, action.target, species_of_thing(action.thing), action.mood);
    }
}
