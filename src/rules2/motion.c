#include "rules2/motion.h"

#include "rules2/gift.h"
#include "rules2/harm.h"
#include "rules2/hero.h"
#include "rules2/sound.h"
#include "rules2/terrain.h"

#define CRASH_HARM 2
#define CRASH_STAGGER 2

static bool is_chasm(const Game *game, Point p) {
    return floor_ground(&game->floor, p) == GROUND_CHASM;
}

static bool keeps_its_footing(const Actor *actor) {
    return actor_is_hero(actor) || actor_is(actor, TRAIT_HEAVY);
}

static void land(Game *game, Actor *actor) {
    terrain_receive(game, actor);
    if (actor_is_hero(actor) && game->is_heros_turn) {
        hero_reach_cell(game);
    }
}

static void show_rush(Game *game, const Actor *actor, Point from) {
    if (!point_equal(from, actor->at)) {
        Event event = {EVENT_RUSH, game_thing_of(game, actor), from, actor->at, 0};
        game_show(game, (Happening){.event = event});
    }
}

void motion_step(Game *game, Actor *actor, Point to) {
    Point from = actor->at;
    crowd_move(&game->floor, actor, to);
    if (actor_rule(actor)->trail) {
        terrain_lay(game, from, actor_rule(actor)->trail, 0);
    }
    land(game, actor);
}

static bool reaches_step(Game *game, Point from, Point to) {
    return game_reaches(game, to) && game_reaches(game, (Point){to.x, from.y}) &&
           game_reaches(game, (Point){from.x, to.y});
}

static void crash_one(Game *game, Actor *actor) {
    if (actor_is_hero(actor) || !actor_is_alive(actor)) {
        return;
    }
    Actor before = *actor;
    harm_deal(game, actor, CRASH_HARM, (Cause){.kind = CAUSE_CRASH});
    harm_stagger(game, actor, CRASH_STAGGER);
    gift_answer(game, TRIGGER_CRASH, &before, 0);
}

static void crash(Game *game, Actor *actor, Direction direction, Actor *by) {
    Point ahead = point_step(actor->at, direction);
    Actor *other = game_actor_at(game, ahead);
    sound_make(game, actor->at, CRASH_NOISE, actor);
    crash_one(game, actor);
    if (other) {
        crash_one(game, other);
    } else {
        terrain_knock(game, ahead, direction, by);
    }
}

static bool is_blocked(const Game *game, Point from, Direction direction) {
    return !floor_can_step(&game->floor, from, direction) ||
           plane_has(&game->floor.occupied, point_step(from, direction));
}

/* False if it can go no farther, for whatever reason. */
static bool slide(Game *game, Actor *actor, Direction direction) {
    Point to = point_step(actor->at, direction);
    if (!reaches_step(game, actor->at, to) || is_blocked(game, actor->at, direction) ||
        (is_chasm(game, to) && keeps_its_footing(actor))) {
        return false;
    }
    crowd_move(&game->floor, actor, to);
    return !is_chasm(game, to) || actor_is(actor, TRAIT_FLIES);
}

static void come_to_rest(Game *game, Actor *actor, Point from) {
    show_rush(game, actor, from);
    if (!game->is_cut_short && !point_equal(from, actor->at)) {
        land(game, actor);
    }
}

void motion_push(Game *game, Actor *actor, Direction direction, int32_t distance, Actor *by) {
    Point from = actor->at;
    int32_t left = actor_is(actor, TRAIT_HEAVY) ? 1 : distance;
    harm_interrupt(game, actor);
    if (!actor_is_hero(actor) && !game->is_heros_turn) {
        crowd_spend_turn(&game->floor, actor);
    }
    while (left > 0 && slide(game, actor, direction)) {
        left = int_max(left - 1, ground_is(floor_ground(&game->floor, actor->at), IS_SLICK));
    }
    bool is_stopped = left > 0 && is_blocked(game, actor->at, direction);
    come_to_rest(game, actor, from);
    if (is_stopped && actor_is_alive(actor) && !game->is_cut_short) {
        crash(game, actor, direction, by);
    } else if (actor_is_alive(actor) && !actor_is_hero(actor) && !game->is_cut_short) {
        game_say(game, point_equal(from, actor->at) ? SAY_STANDS : SAY_THROWN, actor, 0);
    }
}

void motion_pull(Game *game, Actor *actor, Point towards) {
    Point from = actor->at;
    int32_t left = actor_is(actor, TRAIT_HEAVY) ? 1 : INT32_MAX;
    harm_interrupt(game, actor);
    while (left > 0 && point_distance(actor->at, towards) > 1 &&
           slide(game, actor, direction_towards(actor->at, towards))) {
        left--;
    }
    come_to_rest(game, actor, from);
}

void motion_swap(Game *game, Actor *a, Actor *b) {
    Point first = a->at;
    Point second = b->at;
    harm_interrupt(game, a);
    harm_interrupt(game, b);
    crowd_swap(&game->floor, a, b);
    come_to_rest(game, b, second);
    come_to_rest(game, a, first);
}

static bool can_leap_on(const Game *game, Point from, Direction direction) {
    return !is_blocked(game, from, direction) &&
           floor_ground(&game->floor, point_step(from, direction)) != GROUND_DOOR;
}

void motion_leap(Game *game, Direction direction, int32_t distance) {
    Point from = game->hero.at;
    Point p = from;
    Point landing = from;
    for (int32_t i = 0; i < distance; i++) {
        Point next = point_step(p, direction);
        if (!reaches_step(game, p, next) || !can_leap_on(game, p, direction)) {
            break;
        }
        p = next;
        if (!is_chasm(game, p)) {
            landing = p;
        }
    }
    crowd_move(&game->floor, &game->hero, landing);
    come_to_rest(game, &game->hero, from);
}

bool motion_can_leap(const Game *game, Direction direction, int32_t distance) {
    Point p = game->hero.at;
    for (int32_t i = 0; i < distance; i++) {
        Point next = point_step(p, direction);
        /* The cells beside the hero are always in sight. */
        if (i > 0 && (!game_knows(game, next) || !game_knows(game, (Point){next.x, p.y}) ||
                      !game_knows(game, (Point){p.x, next.y}))) {
            return true;
        }
        if (!can_leap_on(game, p, direction)) {
            return false;
        }
        if (!is_chasm(game, next)) {
            return true;
        }
        p = next;
    }
    return false;
}

void motion_rush(Game *game, Actor *monster, Point aim, int32_t length) {
    Point from = monster->at;
    Direction direction = direction_towards(from, aim);
    Point p = from;
    Point last_free = from;
    int32_t run = 0;
    for (; run < length && floor_can_step(&game->floor, p, direction); run++) {
        p = point_step(p, direction);
        bool is_edge = is_chasm(game, p);
        if (!plane_has(&game->floor.occupied, p) && !(is_edge && keeps_its_footing(monster))) {
            last_free = p;
        }
        if (is_edge) {
            break;
        }
    }
    bool hits_wall = run < length && point_equal(last_free, p) && !is_chasm(game, p);
    crowd_move(&game->floor, monster, last_free);
    come_to_rest(game, monster, from);
    if (hits_wall && actor_is_alive(monster)) {
        crash(game, monster, direction, monster);
    }
}

static void drift(Game *game, Actor *actor) {
    int32_t ground = floor_ground(&game->floor, actor->at);
    if (!ground_is_current(ground) || !actor_is_alive(actor) ||
        actor_is(actor, TRAIT_FLIES | TRAIT_SWIMS | TRAIT_HEAVY)) {
        return;
    }
    Point from = actor->at;
    slide(game, actor, (Direction)(2 * (ground - GROUND_CURRENT_N)));
    come_to_rest(game, actor, from);
}

void motion_drift(Game *game) {
    if (game->floor.current_count == 0) {
        return;
    }
    drift(game, &game->hero);
    Floor *floor = &game->floor;
    for (Actor *monster = NULL; (monster = crowd_next(floor, floor->busy, monster));) {
        drift(game, monster);
    }
}
