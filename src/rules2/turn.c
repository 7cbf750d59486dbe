#include "rules2/turn.h"

#include <stddef.h>
#include <string.h>

#include "rules2/arena.h"
#include "rules2/candle.h"
#include "rules2/check.h"
#include "rules2/gift.h"
#include "rules2/harm.h"
#include "rules2/hero.h"
#include "rules2/level/authored.h"
#include "rules2/level/level.h"
#include "rules2/level/window.h"
#include "rules2/look.h"
#include "rules2/monster.h"
#include "rules2/motion.h"
#include "rules2/strike.h"
#include "rules2/terrain.h"

static void arrive(Game *game) {
    game->keys = 0;
    game->is_poised = false;
    memset(game->move_waits, 0, sizeof game->move_waits);
    Event event = {EVENT_ARRIVE, {THING_BIOME, (int32_t)game->floor.biome}, .at = game->hero.at};
    game_show(game, (Happening){event, SAY_ARRIVE, {0}});
    if (game->atlas->quest) {
        hero_reach_cell(game);
        if (game->atlas->quest->levels[game->depth - 1].is_known) {
            look_learn_ground(game);
        }
    }
    look_around(game);
}

bool turn_start(Game *game, const GameSetup *setup, Error *error) {
    memset(game, 0, offsetof(Game, floor));
    game->atlas = setup->atlas;
    game->seed = setup->seed;
    game->is_arena = setup->is_arena;
    game->hero_kind = setup->hero ? (Hero)setup->hero : HERO_RINGER;
    game->hour = (Hour)setup->hour;
    game->rng = (Rng){setup->seed};
    const HeroRule *hero = &hero_rules[game->hero_kind];
    game->hero = (Actor){.species = SPECIES_HERO,
                         .health = hero->health,
                         .full_health = hero->health,
                         .mood = MOOD_HUNTING,
                         .is_shown = true};
    game->wax = hero->wax;
    game->is_candle_lit = true;
    if (game->atlas->quest) {
        authored_equip(game);
    } else if (!game->is_arena) {
        memcpy(game->pack, hero->kit, sizeof game->pack);
    }
    if (!level_enter_first(game, setup->entrance, error)) {
        return false;
    }
    arrive(game);
    return true;
}

static void win(Game *game) {
    game->status = GAME_WON;
    game_say(game, SAY_WIN, &game->hero, 0);
}

static Refusal descend(Game *game, int32_t gift) {
    if (game_is_last_floor(game)) {
        game->turn++;
        win(game);
        return NULL;
    }
    int32_t offers[OFFER_LIMIT] = {GIFT_NONE};
    gift_offers(game, offers);
    int32_t tag = floor_cell(&game->floor, game->hero.at).tag;
    if (!level_enter(game, game->depth + 1, floor_descent(&game->floor, tag).biome)) {
        return REFUSAL_UNREADABLE;
    }
    gift = gift != GIFT_NONE ? gift : offers[0];
    if (gift != GIFT_NONE) {
        gift_gain(game, (Gift)gift);
    }
    hero_rest(game, GROUND_STAIRS);
    game->turn++;
    arrive(game);
    return NULL;
}

static Refusal fall(Game *game, Point chasm) {
    if (game_is_fall_deadly(game)) {
        crowd_move(&game->floor, &game->hero, chasm);
        harm_kill(game, &game->hero, (Cause){CAUSE_GROUND, .id = GROUND_CHASM});
    } else if (level_enter(game, game->depth + 1, game->floor.below[0].biome)) {
        game_say(game, SAY_FALL, &game->hero, 0);
        arrive(game);
    } else {
        return REFUSAL_UNREADABLE;
    }
    game->turn++;
    return NULL;
}

static bool has_reached_bell(const Game *game) {
    return floor_ground(&game->floor, game->hero.at) == GROUND_BELL && game->floor.guardians == 0;
}

bool turn_leaves_floor(const Game *game) {
    return has_reached_bell(game) || floor_ground(&game->floor, game->hero.at) == GROUND_CHASM;
}

/* A wind-up is told once the player has been shown its maker, which may be by the wind-up itself.
 */
static void tell_wind_ups(Game *game) {
    for (MonsterSet set = game->floor.in_view; set;) {
        const Actor *monster = crowd_take(&game->floor, &set);
        if (monster->attack != ATTACK_NONE) {
            game_say(game, SAY_WIND_UP, monster, (int32_t)monster->attack);
        }
    }
}

static void answer(Game *game) {
    game->hero.is_steady = game->hero.is_steady && game->move_waits[0] > 0;
    strike_land(game);
    if (game->status != GAME_PLAYING) {
        return;
    }
    terrain_tick(game);
    motion_drift(game);
    look_cast_sight(game);
    candle_burn(game);
    monster_act_all(game);
}

static bool is_hunted(const Game *game) {
    for (MonsterSet set = game->floor.in_view; set;) {
        const Actor *monster = crowd_take(&game->floor, &set);
        if (monster->is_shown && monster->mood == MOOD_HUNTING && actor_is_alive(monster)) {
            return true;
        }
    }
    return false;
}

static void recover_moves(Game *game) {
    for (int32_t i = 0; i < HERO_MOVES; i++) {
        game->move_waits[i] = int_max(game->move_waits[i] - 1, 0);
    }
}

static void play_turn(Game *game, Action action) {
    Point from = game->hero.at;
    hero_act(game, action);
    /* Or the best play would be to lead a monster in circles until a move is ready. */
    bool is_running =
        action.kind == ACTION_MOVE && !point_equal(from, game->hero.at) && is_hunted(game);
    if (!has_reached_bell(game)) {
        answer(game);
    }
    if (!is_running) {
        recover_moves(game);
    }
    if (has_reached_bell(game) && game->status == GAME_PLAYING) {
        win(game);
    }
    game->turn++;
    game->is_poised = action.kind == ACTION_WAIT;
    crowd_sweep(&game->floor);
    look_around(game);
    tell_wind_ups(game);
}

static bool steps_into_chasm(const Game *game, Action action) {
    Point to = point_step(game->hero.at, action.direction);
    return action.kind == ACTION_MOVE && floor_ground(&game->floor, to) == GROUND_CHASM &&
           !plane_has(&game->floor.occupied, to);
}

Refusal turn_take(Game *game, Action action) {
    const char *refusal = check_action(game, action);
    if (refusal) {
        return refusal;
    }
    game->happening_count = 0;
    if (action.kind == ACTION_DESCEND) {
        return descend(game, action.thing.id);
    }
    if (steps_into_chasm(game, action)) {
        return fall(game, point_step(game->hero.at, action.direction));
    }
    /* Before the floor slides, as the cell was checked against the floor as it is. */
    if (action.kind == ACTION_PLACE || action.kind == ACTION_GIVE) {
        arena_apply(game, action);
        look_around(game);
        return NULL;
    }
    if (!window_follow(game)) {
        return REFUSAL_UNREADABLE;
    }
    if (action.kind == ACTION_SNUFF) {
        hero_act(game, action);
        look_around(game);
    } else {
        play_turn(game, action);
    }
    return NULL;
}
