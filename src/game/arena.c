#include "game/combat.h"
#include "game/player.h"
#include "game/populate.h"

Refusal arena_check(const Game *game, Action action) {
    ThingKind kind = action.thing.kind;
    if (game->mode != MODE_ARENA) {
        return REFUSAL_NOT_ARENA;
    }
    if (action.kind == ACTION_GIVE) {
        bool is_new_upgrade =
            kind == THING_UPGRADE && !game_has_upgrade(game, (Upgrade)action.thing.id);
        return kind == THING_ITEM || is_new_upgrade ? REFUSAL_NONE : REFUSAL_WRONG_THING;
    }
    if (kind == THING_UPGRADE) {
        return REFUSAL_WRONG_THING;
    }
    if (!rect_contains(horizon_area(&game->level), action.target)) {
        return REFUSAL_OUT_OF_REACH;
    }
    if (!level_has(&game->level, MASK_OPEN, action.target)) {
        return REFUSAL_WALL;
    }
    bool is_chasm = level_terrain(&game->level, action.target) == TERRAIN_CHASM;
    bool needs_room =
        kind == THING_SPECIES || (kind == THING_TERRAIN && action.thing.id == TERRAIN_CHASM);
    return needs_room && (is_chasm || !combat_is_free(game, action.target)) ? REFUSAL_NO_ROOM
                                                                            : REFUSAL_NONE;
}

static void place_terrain(Game *game, Point at, Terrain terrain) {
    if (terrain == TERRAIN_FIRE) {
        fire_light(game, at);
        return;
    }
    level_set_terrain(&game->level, at, terrain);
    if (terrain == TERRAIN_STAIRS || terrain == TERRAIN_BELL) {
        game->level.goal = at;
        game->level.has_goal = true;
    }
}

void arena_apply(Game *game, Action action) {
    int32_t id = action.thing.id;
    if (action.thing.kind == THING_UPGRADE) {
        player_gain(game, (Upgrade)id);
    } else if (action.kind == ACTION_GIVE) {
        game->pack[id]++;
    } else if (action.thing.kind == THING_ITEM) {
        level_set_item(&game->level, action.target, (Item)id);
    } else if (action.thing.kind == THING_TERRAIN) {
        place_terrain(game, action.target, (Terrain)id);
    } else if (level_add_monster(&game->level, populate_creature(game->rules, (Species)id,
                                                                 action.target, action.mood))) {
        game->level.guarded |= id == SPECIES_SEXTON && game->level.has_goal;
    }
}
