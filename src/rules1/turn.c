#include "rules1/turn.h"

#include "rules1/combat.h"
#include "rules1/fire.h"
#include "rules1/item.h"
#include "rules1/monster.h"
#include "rules1/player.h"
#include "rules1/populate.h"

#define HUSH_TRIES 60
#define HUSH_NEAREST 4

static void look_from(Game *game, Sight *sight, Point origin) {
    r1_sight_update(sight, &game->level, origin);
    r1_level_remember(&game->level, sight_corner(sight), sight->rows, SIGHT_SIDE);
}

static void follow_bearer(Eye *eye, const Level *level) {
    for (int32_t i = 0; i < level->monster_slots; i++) {
        if (level->monsters[i].id == eye->bearer) {
            eye->at = level->monsters[i].at;
        }
    }
}

void r1_turn_look_around(Game *game) {
    Level *level = &game->level;
    look_from(game, &game->sight, game->player.at);
    if (game->eye.turns > 0) {
        if (game->eye.bearer) {
            follow_bearer(&game->eye, level);
        }
        look_from(game, &game->eye.sight, game->eye.at);
    }
    if (level->has_goal && !level->goal_seen && level_has(level, MASK_SEEN, level->goal)) {
        level->goal_seen = true;
        r1_combat_tell_at(game, level->goal, level->goal, (News){.kind = NEWS_GOAL_SEEN});
    }
}

void r1_turn_arrive(Game *game, const Level *level, int32_t depth) {
    r1_level_free(&game->level);
    game->level = *level;
    game->depth = depth;
    game->player.at = level->start;
    game->sight = (Sight){0};
    game->eye = (Eye){0};
    game->shove_wait = game->dash_wait = 0;
    game->candle =
        game->rules->candle_turns * (level->vast ? 2 : 1) + game_bonus(game, UPGRADE_VIGIL);
    r1_combat_tell(game, (News){.kind = NEWS_ARRIVE});
    if (game_has_upgrade(game, UPGRADE_VIGIL)) {
        r1_item_chart_level(game);
    }
    r1_turn_look_around(game);
}

static void pick_up(Game *game) {
    Item item = level_spot(&game->level, game->player.at).item;
    if (item && game->status == GAME_PLAYING) {
        game->pack[item]++;
        r1_level_set_item(&game->level, game->player.at, ITEM_NONE);
        r1_combat_tell(game, (News){.kind = NEWS_PICK_UP, .item = item});
    }
}

void r1_turn_begin(Game *game, Action action) {
    if (action.kind == ACTION_MOVE) {
        r1_player_move(game, action.direction);
    } else if (action_is_move(action, MOVE_SHOVE)) {
        r1_player_shove(game, action.direction);
    } else if (action_is_move(action, MOVE_DASH)) {
        r1_player_dash(game, action.direction);
    } else if (action.kind == ACTION_USE) {
        r1_item_use(game, (Item)action.thing.id, action.target);
    }
    game->poised = action.kind == ACTION_WAIT;
    pick_up(game);
    r1_fire_burn_creatures(game);
}

/* In plain sight and some steps away, so that it is never an ambush. */
static void call_hush(Game *game) {
    for (int32_t tries = 0; tries < HUSH_TRIES; tries++) {
        Point at = game->player.at;
        at.x += rng_between(&game->rng, -SIGHT_RADIUS, SIGHT_RADIUS);
        at.y += rng_between(&game->rng, -SIGHT_RADIUS, SIGHT_RADIUS);
        if (point_distance(at, game->player.at) >= HUSH_NEAREST - 2 * tries / HUSH_TRIES * 2 &&
            sight_has(&game->sight, at) && level_has(&game->level, MASK_SAFE, at) &&
            r1_combat_is_free(game, at) &&
            (game->is_arena || level_has(&game->level, MASK_REACHED, at))) {
            Creature hush = r1_populate_creature(game->rules, SPECIES_HUSH, at, MOOD_HUNTING);
            hush.health = hush.full_health += -game->candle / game->rules->hush_growth;
            if (r1_level_add_monster(&game->level, hush)) {
                r1_combat_tell_of(game, &hush, (News){.kind = NEWS_APPEAR});
            }
            return;
        }
    }
}

static void pass_time(Game *game) {
    game->shove_wait -= game->shove_wait > 0;
    game->dash_wait -= game->dash_wait > 0;
    if (game->eye.turns > 0 && --game->eye.turns == 0) {
        r1_combat_tell_at(game, game->eye.at, game->eye.at, (News){.kind = NEWS_EYE_SHUT});
    }
    game->candle -= game->candle > -INT16_MAX;
    if (game->candle == game->rules->candle_warning || game->candle == 0) {
        r1_combat_tell(game, (News){.kind = game->candle ? NEWS_CANDLE_LOW : NEWS_CANDLE_OUT});
    } else if (game->candle < 0 && game->candle % game->rules->hush_interval == 0) {
        call_hush(game);
    }
}

/* Only the generated dungeon has a level under every chasm. */
static void fall(Game *game) {
    Harm harm = {.kind = HARM_FALL, .amount = game->rules->terrain_power[TERRAIN_CHASM]};
    Level below;
    if (!game->atlas->is_generated || game->depth == game->atlas->count) {
        r1_combat_kill(game, &game->player, harm);
        return;
    }
    r1_combat_hurt(game, &game->player, harm);
    if (game->status == GAME_PLAYING && r1_populate_level(&below, game, game->depth + 1)) {
        r1_turn_arrive(game, &below, game->depth + 1);
    }
}

static bool stands_on(const Game *game, Terrain terrain) {
    return game->status == GAME_PLAYING && level_terrain(&game->level, game->player.at) == terrain;
}

/* The guardian comes to the sound, so he never has to be searched for. */
static void rattle_chains(Game *game) {
    r1_combat_tell(game, (News){.kind = NEWS_BELL_CHAINED});
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        if (creature_has(game, &game->level.monsters[i], TRAIT_GUARDIAN)) {
            r1_combat_wake(game, &game->level.monsters[i]);
        }
    }
}

void r1_turn_finish(Game *game) {
    if (stands_on(game, TERRAIN_BELL) && !game->level.guarded) {
        game->status = GAME_WON;
        r1_combat_tell(game, (News){.kind = NEWS_WIN});
    } else if (stands_on(game, TERRAIN_BELL)) {
        rattle_chains(game);
    }
    r1_monsters_take_turns(game);
    if (stands_on(game, TERRAIN_CHASM)) {
        fall(game);
    } else if (game->status == GAME_PLAYING) {
        pick_up(game);
        r1_fire_spread(game);
        pass_time(game);
    }
    r1_turn_look_around(game);
}
