#include "rules2/foresee.h"

#include <stddef.h>
#include <string.h>

#include "rules2/hero.h"
#include "rules2/strike.h"
#include "rules2/terrain.h"
#include "rules2/turn.h"

static const char *note_of(const Actor *now, const Actor *then) {
    if (then->species != now->species) {
        return "changes";
    }
    if (then->is_fused && !now->is_fused && now->attack == ATTACK_NONE) {
        return "starts to fizz";
    }
    if (then->mood == MOOD_ASLEEP && now->mood != MOOD_ASLEEP) {
        return "sleeps";
    }
    if (then->stagger > now->stagger) {
        return "reels";
    }
    if (then->mood != now->mood && then->mood == MOOD_WANDERING) {
        return now->mood == MOOD_ASLEEP ? "wakes" : "loses you";
    }
    if (then->mood != MOOD_ASLEEP && now->mood == MOOD_ASLEEP) {
        return "wakes";
    }
    return now->attack != ATTACK_NONE && then->attack == ATTACK_NONE ? "breaks off" : NULL;
}

static void add_fates(const Game *game, const Game *future, Preview *preview) {
    const Floor *floor = &game->floor;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        const Actor *now = &floor->monsters[i];
        const Actor *then = &future->floor.monsters[i];
        bool dies = !actor_is_alive(then);
        bool is_spent = then->species != now->species;
        Fate fate = {.serial = now->serial,
                     .species = (int32_t)now->species,
                     .from = floor_to_level(floor, now->at),
                     .to = floor_to_level(floor, then->at),
                     .damage = is_spent ? now->health : now->health - then->health,
                     .dies = dies,
                     .ground_damage = dies || future->is_cut_short || !game_sees(game, then->at)
                                          ? 0
                                          : terrain_harm(future, then, then->at),
                     .note = dies ? NULL : note_of(now, then)};
        if (now->is_shown && (fate.damage > 0 || fate.note || !point_equal(fate.from, fate.to))) {
            preview->fates[preview->fate_count++] = fate;
        }
    }
}

static void add_changes(const Game *game, const Game *future, Preview *preview) {
    const Floor *floor = &game->floor;
    for (int32_t y = 0; y < floor->height; y++) {
        for (uint64_t row = game->view.visible.rows[y]; row;) {
            Point p = {row_take(&row), y};
            int32_t ground = floor_ground(&future->floor, p);
            if (ground != floor_ground(floor, p) && preview->change_count < PERCEPT_CELL_LIMIT) {
                preview->changes[preview->change_count++] =
                    (GroundChange){floor_to_level(floor, p), ground};
            }
        }
    }
}

static void add_noises(const Game *future, Preview *preview) {
    for (int32_t i = 0; i < future->happening_count; i++) {
        const Event *event = &future->happenings[i].event;
        if (event->kind == EVENT_NOISE && preview->noise_count < PREVIEW_NOISE_LIMIT) {
            preview->noises[preview->noise_count++] = (Noise){event->at, event->amount};
        }
    }
}

static void play_heros_part(const Game *game, Action action, Game *future) {
    game_copy_near(future, game);
    future->happening_count = 0;
    future->is_preview = true;
    hero_act(future, action);
}

static bool takes_turn_here(Action action) {
    return action.kind != ACTION_SNUFF && action.kind != ACTION_DESCEND &&
           action.kind != ACTION_PLACE && action.kind != ACTION_GIVE;
}

static int32_t harm_of(const Game *future, Action action) {
    if (floor_ground(&future->floor, future->hero.at) == GROUND_CHASM) {
        return game_is_fall_deadly(future) ? future->hero.health : 0;
    }
    return takes_turn_here(action) && !turn_leaves_floor(future) ? strike_danger(future) : 0;
}

void foresee_action(const Game *game, Action action, Preview *preview) {
    Game future;
    play_heros_part(game, action, &future);
    memset(preview, 0, offsetof(Preview, fates));
    preview->hero_at = floor_to_level(&game->floor, future.hero.at);
    if (future.is_cut_short) {
        preview->is_cut_short = true;
        preview->unseen = floor_to_level(&game->floor, future.unseen);
    } else {
        preview->harm = harm_of(&future, action);
    }
    add_fates(game, &future, preview);
    add_changes(game, &future, preview);
    add_noises(&future, preview);
}

static int32_t worst_ground_harm(void) {
    int32_t worst = 0;
    for (int32_t ground = 0; ground < GROUND_COUNT; ground++) {
        worst = int_max(worst, ground_rules[ground].harm);
    }
    return worst;
}

/* What is cut short may yet go on to any cell of its line, and find there all that is marked. It
 * may also spill fire on the cell, and an unseen one may hold any ground. */
static bool may_kill(const Game *future, Action action) {
    Point p = future->hero.at;
    int32_t reach = action.kind == ACTION_HERO_MOVE ? move_rules[action.thing.id].reach : 0;
    for (int32_t i = 0; i <= reach; i++) {
        int32_t unmarked =
            game_sees(future, p) ? ground_rules[GROUND_FIRE].harm : worst_ground_harm();
        if (strike_mark(future, p).damage + unmarked >= future->hero.health) {
            return true;
        }
        p = point_step(p, action.direction);
    }
    return false;
}

bool foresee_needs_confirming(const Game *game, Action action, Text *question) {
    Game future;
    play_heros_part(game, action, &future);
    int32_t harm = harm_of(&future, action);
    bool has_moved = !point_equal(future.hero.at, game->hero.at);
    if (floor_ground(&future.floor, future.hero.at) == GROUND_CHASM) {
        text_append(question, harm > 0 ? "That fall would kill you. Jump?"
                                       : "Jump down to the next floor, with no gift?");
    } else if (future.is_cut_short ? may_kill(&future, action) : harm == future.hero.health) {
        text_append(question, future.is_cut_short ? "That may kill you. Do it?"
                                                  : "That would kill you. Do it?");
    } else if (has_moved && !future.is_cut_short && harm > 0 &&
               (strike_mark(&future, future.hero.at).is_heavy ||
                plane_has(&future.floor.harmful, future.hero.at)) &&
               harm > strike_danger(game)) {
        text_format(question, "You would take %d there. Go on?", harm);
    } else if (action.kind == ACTION_LIGHT && harm > strike_danger(game)) {
        text_format(question, "In the light you would take %d. Go on?", harm);
    } else {
        return false;
    }
    return true;
}
