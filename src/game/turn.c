#include "game/turn.h"

#include "game/combat.h"
#include "game/monster.h"
#include "game/player.h"
#include "game/populate.h"

#define HUSH_TRIES 60
#define HUSH_NEAREST 4

static void look_from(Game *game, Sight *sight, Point origin) {
    sight_update(sight, &game->level, origin);
    level_remember(&game->level, sight_corner(sight), sight->rows, SIGHT_SIDE);
}

void turn_look_around(Game *game) {
    Level *level = &game->level;
    look_from(game, &game->sight, game->player.at);
    if (game->eye.turns > 0) {
        for (int32_t i = 0; game->eye.bearer && i < level->monster_slots; i++) {
            game->eye.at =
                level->monsters[i].id == game->eye.bearer ? level->monsters[i].at : game->eye.at;
        }
        look_from(game, &game->eye.sight, game->eye.at);
    }
    if (level->has_goal && !level->goal_seen && level_has(level, MASK_SEEN, level->goal)) {
        level->goal_seen = true;
        combat_tell(game, (Event){.kind = EVENT_GOAL_SEEN});
    }
}

void turn_arrive(Game *game, const Level *level, int32_t depth) {
    level_free(&game->level);
    game->level = *level;
    game->depth = depth;
    game->player.at = level->start;
    game->sight = (Sight){0};
    game->eye = (Eye){0};
    game->shove_wait = game->dash_wait = 0;
    game->candle =
        game->rules->candle_turns * (level->vast ? 2 : 1) + game_bonus(game, UPGRADE_VIGIL);
    combat_tell(game, (Event){.kind = EVENT_ARRIVE});
    if (game_has_upgrade(game, UPGRADE_VIGIL)) {
        item_chart_level(game);
    }
    turn_look_around(game);
}

static void pick_up(Game *game) {
    Item item = level_spot(&game->level, game->player.at).item;
    if (item && game->status == GAME_PLAYING) {
        game->pack[item]++;
        level_set_item(&game->level, game->player.at, ITEM_NONE);
        combat_tell(game, (Event){.kind = EVENT_PICK_UP, .item = item});
    }
}

void turn_begin(Game *game, Action action) {
    if (action.kind == ACTION_MOVE) {
        player_move(game, action.direction);
    } else if (action.kind == ACTION_SHOVE) {
        player_shove(game, action.direction);
    } else if (action.kind == ACTION_DASH) {
        player_dash(game, action.direction);
    } else if (action.kind == ACTION_USE) {
        item_use(game, action.item, action.target);
    }
    game->poised = action.kind == ACTION_WAIT;
    pick_up(game);
    fire_burn_creatures(game);
}

/* In plain sight and some steps away, so that it is never an ambush. */
static void call_hush(Game *game) {
    for (int32_t tries = 0; tries < HUSH_TRIES; tries++) {
        Point at = game->player.at;
        at.x += rng_between(&game->rng, -SIGHT_RADIUS, SIGHT_RADIUS);
        at.y += rng_between(&game->rng, -SIGHT_RADIUS, SIGHT_RADIUS);
        if (point_distance(at, game->player.at) >= HUSH_NEAREST - 2 * tries / HUSH_TRIES * 2 &&
            sight_has(&game->sight, at) && level_has(&game->level, MASK_SAFE, at) &&
            combat_is_free(game, at) &&
            (game->mode == MODE_ARENA || level_has(&game->level, MASK_REACHED, at))) {
            Creature hush = populate_creature(game->rules, SPECIES_HUSH, at, MOOD_HUNTING);
            hush.health = hush.full_health += -game->candle / game->rules->hush_growth;
            if (level_add_monster(&game->level, hush)) {
                combat_tell_of(game, &hush, (Event){.kind = EVENT_APPEAR});
            }
            return;
        }
    }
}

static void pass_time(Game *game) {
    game->shove_wait -= game->shove_wait > 0;
    game->dash_wait -= game->dash_wait > 0;
    if (game->eye.turns > 0 && --game->eye.turns == 0) {
        combat_tell(game, (Event){.kind = EVENT_EYE_SHUT});
    }
    game->candle -= game->candle > -INT16_MAX;
    if (game->candle == game->rules->candle_warning || game->candle == 0) {
        combat_tell(game, (Event){.kind = game->candle ? EVENT_CANDLE_LOW : EVENT_CANDLE_OUT});
    } else if (game->candle < 0 && game->candle % game->rules->hush_interval == 0) {
        call_hush(game);
    }
}

/* Only the generated dungeon has a level under every chasm. */
static void fall(Game *game) {
    Harm harm = {.kind = HARM_FALL, .amount = game->rules->terrain_power[TERRAIN_CHASM]};
    Level below;
    if (!game->atlas->generated || game->depth == game->atlas->count) {
        combat_kill(game, &game->player, harm);
        return;
    }
    combat_hurt(game, &game->player, harm);
    if (game->status == GAME_PLAYING &&
        populate_level(&below, game->atlas, game->depth + 1, game->mode == MODE_ARENA)) {
        turn_arrive(game, &below, game->depth + 1);
    }
}

static bool stands_on(const Game *game, Terrain terrain) {
    return game->status == GAME_PLAYING && level_terrain(&game->level, game->player.at) == terrain;
}

/* The guardian comes to the sound, so he never has to be searched for. */
static void rattle_chains(Game *game) {
    combat_tell(game, (Event){.kind = EVENT_BELL_CHAINED});
    for (int32_t i = 0; i < game->level.monster_slots; i++) {
        if (creature_has(game, &game->level.monsters[i], TRAIT_GUARDIAN)) {
            combat_wake(game, &game->level.monsters[i]);
        }
    }
}

void turn_finish(Game *game) {
    if (stands_on(game, TERRAIN_BELL) && !game->level.guarded) {
        game->status = GAME_WON;
        combat_tell(game, (Event){.kind = EVENT_WIN});
    } else if (stands_on(game, TERRAIN_BELL)) {
        rattle_chains(game);
    }
    monsters_take_turns(game);
    if (stands_on(game, TERRAIN_CHASM)) {
        fall(game);
    } else if (game->status == GAME_PLAYING) {
        pick_up(game);
        fire_spread(game);
        pass_time(game);
    }
    turn_look_around(game);
}
