#include "rules2/terrain.h"

#include <string.h>

#include "rules2/candle.h"
#include "rules2/effect.h"
#include "rules2/gift.h"
#include "rules2/harm.h"
#include "rules2/light.h"
#include "rules2/sound.h"

#define WRONG_ELEMENT_HARM 3
#define POUR_PERIOD 4
#define SWING_LENGTH 4

static void set(Game *game, Point p, int32_t ground, int32_t turns) {
    bool was_lamp = plane_has(&game->floor.lamps, p);
    floor_set_ground(&game->floor, p, ground, turns > 0 ? turns : ground_rules[ground].lasts);
    if (was_lamp) {
        light_relight(&game->floor);
    } else {
        light_add_lamp(&game->floor, p);
    }
}

static void show_ground(Game *game, Saying saying, Point p, int32_t ground) {
    game_show(game, (Happening){{EVENT_NOTE, {THING_GROUND, ground}, .at = p}, saying, {0}});
}

void terrain_kindle(Game *game, Point p) {
    int32_t ground = floor_ground(&game->floor, p);
    show_ground(game, SAY_KINDLE, p, ground);
    set(game, p, ground_rules[ground].kindled, 0);
    /* Only the first time counts, or a brazier could be struck and lit for ever. */
    bool is_first = floor_cell(&game->floor, p).tag == 0;
    floor_set_tag(&game->floor, p, 1);
    if (is_first && game_sees(game, p)) {
        gift_answer_at(game, TRIGGER_KINDLE, game->hero.at, p);
    }
}

static void lay_fire(Game *game, Point p, int32_t turns) {
    Cell cell = floor_cell(&game->floor, p);
    const GroundRule *old = &ground_rules[cell.ground];
    if (turns == 0) {
        turns = ground_rules[GROUND_FIRE].lasts;
    }
    if (old->kindled) {
        terrain_kindle(game, p);
    } else if (cell.ground == GROUND_FIRE) {
        set(game, p, GROUND_FIRE, int_max(turns, cell.timer));
    } else if (old->burn_turns > 0 || (old->traits & IS_COVERABLE)) {
        set(game, p, GROUND_FIRE, int_max(turns, old->burn_turns));
    }
}

static void soak(Game *game, Actor *actor) {
    if (actor_is_hero(actor)) {
        candle_put_out(game, SAY_DOUSED);
    } else if (actor_is(actor, TRAIT_VOLATILE)) {
        harm_kill(game, actor, (Cause){CAUSE_GROUND, .id = GROUND_WATER});
    }
}

void terrain_lay(Game *game, Point p, int32_t ground, int32_t turns) {
    int32_t old = floor_ground(&game->floor, p);
    bool is_wet = ground_is(ground, IS_WET);
    if (ground == GROUND_FIRE) {
        lay_fire(game, p, turns);
    } else if (old == GROUND_FIRE && ground_rules[ground].burn_turns > 0) {
        lay_fire(game, p, ground_rules[ground].burn_turns + 1);
    } else if (ground_is(old, IS_COVERABLE) ||
               (is_wet && (old == GROUND_FIRE || old == GROUND_WATER))) {
        /* Standing water is not made a puddle. */
        if (old != ground || turns == 0) {
            set(game, p, ground, turns);
        }
        Actor *bather = is_wet ? game_actor_at(game, p) : NULL;
        if (bather) {
            soak(game, bather);
        }
    }
}

void terrain_knock(Game *game, Point p, Direction direction, Actor *by) {
    int32_t ground = floor_ground(&game->floor, p);
    const GroundRule *rule = &ground_rules[ground];
    if (rule->struck[0].kind == EFFECT_NONE || !game_reaches(game, p)) {
        return;
    }
    if (rule->struck[0].kind != EFFECT_RING) {
        show_ground(game, SAY_SPILL, p, ground);
    }
    if (rule->spent) {
        set(game, p, rule->spent, 0);
    }
    effect_apply_all(game, rule->struck,
                     (Aim){by, p, p, direction, .cause = {CAUSE_GROUND, .id = ground}});
}

void terrain_receive(Game *game, Actor *actor) {
    int32_t ground = floor_ground(&game->floor, actor->at);
    const GroundRule *rule = &ground_rules[ground];
    if (ground == GROUND_FLOOR || (actor_is(actor, TRAIT_FLIES) && !(rule->traits & IS_OPAQUE))) {
        return;
    }
    if (rule->trodden) {
        set(game, actor->at, rule->trodden, 0);
    }
    if (rule->noise > 0 && !(actor_is_hero(actor) && game_has_law(game, LAW_SILENT))) {
        sound_make(game, actor->at, rule->noise, actor);
    }
    if (rule->traits & IS_WET) {
        soak(game, actor);
    } else if (ground == GROUND_CHASM && !actor_is_hero(actor)) {
        harm_kill(game, actor, (Cause){CAUSE_GROUND, .id = GROUND_CHASM});
    }
}

bool terrain_is_on_beat(const Game *game, Rhythm rhythm, Point level_point) {
    static const int32_t swing[] = {0, 1, 2, 3, 2, 1};
    if (rhythm == RHYTHM_POUR) {
        return game->turn % POUR_PERIOD == POUR_PERIOD - 1;
    }
    return rhythm == RHYTHM_ALWAYS ||
           swing[game->turn % 6] == floor_mod(level_point.x + level_point.y, SWING_LENGTH);
}

uint8_t terrain_shown(const Game *game, Point p) {
    uint8_t ground = floor_cell(&game->floor, p).known_ground;
    bool has_bell = ground == GROUND_SWING &&
                    terrain_is_on_beat(game, RHYTHM_SWING, floor_to_level(&game->floor, p));
    return has_bell ? GROUND_SWINGING_BELL : ground;
}

static int32_t fire_harm(const Game *game, const Actor *actor) {
    int32_t harm = ground_rules[GROUND_FIRE].harm;
    if (actor_is_hero(actor)) {
        return game_has_law(game, LAW_FIREPROOF) ? 0 : harm;
    }
    if (actor_is(actor, TRAIT_BURNS)) {
        return 0;
    }
    return actor_is(actor, TRAIT_MELTS) || game_has_law(game, LAW_FIERCE_FIRE) ? 2 * harm : harm;
}

int32_t terrain_harm(const Game *game, const Actor *actor, Point p) {
    const Floor *floor = &game->floor;
    if (actor_is(actor, plane_has(&floor->wet, p) ? TRAIT_BURNS : TRAIT_SWIMS)) {
        return WRONG_ELEMENT_HARM;
    }
    if (!plane_has(&floor->harmful, p)) {
        return 0;
    }
    int32_t ground = floor_ground(floor, p);
    const GroundRule *rule = &ground_rules[ground];
    if (ground == GROUND_FIRE) {
        return fire_harm(game, actor);
    }
    bool is_above = actor_is(actor, TRAIT_FLIES) && rule->rhythm != RHYTHM_SWING;
    return !is_above && terrain_is_on_beat(game, rule->rhythm, floor_to_level(floor, p))
               ? rule->harm
               : 0;
}

static void change_lamps(Floor *floor, bool lights) {
    for (Point p = {0, 0}; p.y < floor->height; p.y++) {
        for (p.x = 0; p.x < PLANE_SIDE; p.x++) {
            Cell cell = floor_cell(floor, p);
            const GroundRule *rule = &ground_rules[cell.ground];
            int32_t ground = lights ? rule->kindled : rule->darkened;
            if (ground) {
                floor_set_ground(floor, p, ground, 0);
            }
            if (ground && cell.known_ground == cell.ground) {
                floor_remember(floor, p);
            }
        }
    }
    light_relight(floor);
}

void terrain_darken(Game *game) {
    change_lamps(&game->floor, false);
    candle_put_out(game, SAY_NOTHING);
}

void terrain_brighten(Game *game) {
    change_lamps(&game->floor, true);
}

static void spread_from(Game *game, Point flame) {
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Point p = point_step(flame, direction);
        const GroundRule *rule = &ground_rules[floor_ground(&game->floor, p)];
        if (rule->burn_turns > 0 || rule->kindled) {
            lay_fire(game, p, 0);
        }
    }
}

void terrain_tick(Game *game) {
    Floor *floor = &game->floor;
    if (floor->timed_count == 0) {
        return;
    }
    /* Fire that is lit now neither spreads nor dwindles until the next turn. */
    Plane timed;
    memcpy(timed.rows, floor->timed.rows, (size_t)floor->height * sizeof timed.rows[0]);
    for (int32_t y = 0; y < floor->height; y++) {
        while (timed.rows[y]) {
            Point p = {row_take(&timed.rows[y]), y};
            Cell cell = floor_cell(floor, p);
            if (cell.ground == GROUND_FIRE) {
                spread_from(game, p);
            }
            int32_t ground = cell.timer > 1 ? cell.ground : ground_rules[cell.ground].fades_to;
            floor_set_ground(floor, p, ground, int_max(cell.timer - 1, 0));
        }
    }
}
