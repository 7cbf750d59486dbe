#include "rules2/journey.h"

#include <stdio.h>

#include "rules2/check.h"
#include "rules2/narrate.h"
#include "rules2/perceive.h"
#include "rules2/strike.h"
#include "rules2/wayfind.h"

#define STEP_LIMIT 5000
#define STRIKING_DISTANCE 2

/* Always false, so that a function can end with it. */
static bool stop(Travel *travel, const char *reason) {
    snprintf(travel->reason, sizeof travel->reason, "%s", reason);
    return false;
}

static bool stop_for(Travel *travel, const Actor *monster, const char *why) {
    snprintf(travel->reason, sizeof travel->reason, "you stop: %s %s %s",
             narrate_article(actor_rule(monster)->lore.name), actor_rule(monster)->lore.name, why);
    return false;
}

static Point hero_of(const Game *game) {
    return floor_to_level(&game->floor, game->hero.at);
}

/* Exploring picks its own way, so it must not take the step that lets a hunter close in. */
static int32_t berth_of(const Travel *travel, const Actor *monster) {
    if (travel->kind != TRAVEL_EXPLORE) {
        return STRIKING_DISTANCE;
    }
    return STRIKING_DISTANCE + 1 + actor_is(monster, TRAIT_FAST);
}

/* How many of those in sight are not hunting, up to the one in hand. */
typedef struct {
    int32_t sleepers, wanderers;
} Unaware;

/* With a hunter in sight, travel goes a step at a time; with one near, not at all. The others stop
 * it as they come into sight, stir or wander near. NULL if this one does not. */
static const char *why_stop(const Game *game, const Travel *travel, const Actor *monster,
                            Unaware unaware) {
    bool is_near = point_distance(monster->at, game->hero.at) <= berth_of(travel, monster);
    if (travel->steps == 0) {
        bool closes_in =
            monster->mood == MOOD_HUNTING && !actor_is(monster, TRAIT_FEARS_LIGHT | TRAIT_SWIMS);
        return closes_in && is_near ? "is too near" : NULL;
    }
    if (monster->mood == MOOD_HUNTING) {
        return "is hunting you";
    }
    if (monster->mood == MOOD_ASLEEP && monster->stir > 0) {
        return "stirs";
    }
    if (monster->mood == MOOD_ASLEEP) {
        return unaware.sleepers > travel->sleepers ? "is in sight" : NULL;
    }
    if (unaware.wanderers > travel->wanderers) {
        return "is in sight";
    }
    return is_near ? "is near" : NULL;
}

/* One that is about to strike matters most, then a hunter, then the nearest. */
static int32_t urgency_of(const Game *game, const Actor *monster) {
    int32_t distance = point_distance(monster->at, game->hero.at);
    bool strikes = monster->attack != ATTACK_NONE || (monster->is_armed && distance == 1);
    return (1 + strikes + (monster->mood == MOOD_HUNTING)) * PLANE_SIDE - distance;
}

static bool heed_monsters(const Game *game, Travel *travel) {
    Unaware unaware = {0, 0};
    int32_t most_urgent = 0;
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        const Actor *monster = &game->floor.monsters[i];
        if (!monster->is_shown || !wayfind_is_threat(game, monster)) {
            continue;
        }
        unaware.sleepers += monster->mood == MOOD_ASLEEP;
        unaware.wanderers += monster->mood == MOOD_WANDERING;
        const char *why = why_stop(game, travel, monster, unaware);
        int32_t urgency = why ? urgency_of(game, monster) : 0;
        if (urgency > most_urgent) {
            most_urgent = urgency;
            stop_for(travel, monster, why);
        }
    }
    travel->sleepers = int_max(travel->sleepers, unaware.sleepers);
    travel->wanderers = unaware.wanderers;
    return most_urgent == 0;
}

static bool heed_happenings(const Game *game, Travel *travel) {
    if (game->hero.health < travel->health) {
        return stop(travel, "you stop: you are hurt");
    }
    bool is_roaming = travel->kind == TRAVEL_EXPLORE || travel->kind == TRAVEL_RUN;
    for (int32_t i = 0; i < game->happening_count; i++) {
        switch (game->happenings[i].saying) {
        case SAY_CANDLE_OUT:
        case SAY_DOUSED:
            return stop(travel, "you stop: your candle is out");
        case SAY_GLOOM:
        case SAY_HUSH:
            return stop(travel, "you stop: the gloom is closing in");
        case SAY_SIGN:
            if (is_roaming && game->happenings[i].event.amount == 0) {
                return false;
            }
            break;
        case SAY_WAY_SEEN:
        case SAY_PICK_UP:
        case SAY_OFFER:
        case SAY_KEY:
            if (is_roaming) {
                return false;
            }
            break;
        default:
            break;
        }
    }
    return true;
}

static bool plan(const Game *game, Travel *travel) {
    PathResult result = wayfind_path(game, travel->target, &travel->path);
    travel->path_index = 1;
    return result == PATH_FOUND ||
           stop(travel, result == PATH_NONE ? REFUSAL_NO_PATH : REFUSAL_GAVE_UP);
}

static bool find_way_on(const Game *game, Point *at) {
    Goal goals[GOAL_LIMIT];
    int32_t count = perceive_goals(game, goals);
    for (int32_t i = 0; i < count; i++) {
        if (goals[i].is_seen) {
            *at = goals[i].at;
            return true;
        }
    }
    return false;
}

/* With nothing left to see, or no end to it, exploring leads to the way on. */
static bool plan_exploring(const Game *game, Travel *travel) {
    Point way_on = {0, 0};
    bool has_way_on = find_way_on(game, &way_on);
    if (has_way_on && game->floor.is_vast && travel->steps == 0 &&
        !point_equal(way_on, hero_of(game)) &&
        wayfind_path(game, way_on, &travel->path) == PATH_FOUND) {
        travel->heads_for_goal = true;
    } else if (!wayfind_unexplored(game, &travel->target)) {
        if (!has_way_on || travel->steps > 0 || point_equal(way_on, hero_of(game))) {
            return stop(travel, "there is nothing left to explore");
        }
        travel->heads_for_goal = true;
    }
    if (travel->heads_for_goal) {
        travel->target = way_on;
    }
    return plan(game, travel);
}

static bool begin(const Game *game, Travel *travel) {
    if (travel->kind == TRAVEL_EXPLORE) {
        return plan_exploring(game, travel);
    }
    if (travel->kind == TRAVEL_STAIRS && !find_way_on(game, &travel->target)) {
        return stop(travel, "you have not found the way on yet");
    }
    return plan(game, travel);
}

static bool follow_path(const Game *game, Travel *travel, Direction *direction) {
    bool is_exploring = travel->kind == TRAVEL_EXPLORE && !travel->heads_for_goal;
    if (travel->steps > 0 &&
        !point_equal(travel->path.cells[travel->path_index - 1], hero_of(game))) {
        return stop(travel, "you stop: you have been moved");
    }
    if (travel->steps == 0 || (is_exploring && !wayfind_is_worth_a_visit(game, travel->target))) {
        if (!begin(game, travel)) {
            return false;
        }
    }
    if (travel->path_index >= travel->path.count) {
        return false;
    }
    *direction = direction_towards(hero_of(game), travel->path.cells[travel->path_index]);
    /* A lock opens only to a straight step, and a path may cut its corner. */
    if (check_action(game, (Action){ACTION_MOVE, .direction = *direction}) &&
        direction_is_diagonal(*direction)) {
        *direction = direction_turn(*direction, 1);
        travel->path.cells[travel->path_index - 1] = point_step(hero_of(game), *direction);
        return true;
    }
    travel->path_index++;
    return true;
}

/* Stops where a side opens, and before or on anything but bare floor. */
static bool run_on(const Game *game, Travel *travel, Direction *direction) {
    const Floor *floor = &game->floor;
    Point at = game->hero.at;
    uint32_t sides = 0;
    for (int32_t i = 0; i < 2 && !direction_is_diagonal(travel->direction); i++) {
        Point beside = point_step(at, direction_turn(travel->direction, i ? 2 : -2));
        sides |= (uint32_t)plane_has(&floor->open, beside) << i;
    }
    bool has_opened = travel->steps > 1 && (sides & ~travel->sides);
    bool is_plain_ahead = floor_can_step(floor, at, travel->direction) &&
                          floor_ground(floor, point_step(at, travel->direction)) == GROUND_FLOOR;
    travel->sides = sides;
    *direction = travel->direction;
    return travel->steps == 0 || (is_plain_ahead && !has_opened);
}

static bool heed_step(const Game *game, Travel *travel, Direction direction) {
    Point next = point_step(game->hero.at, direction);
    const Actor *monster = crowd_at(&game->floor, next);
    int32_t ground = floor_ground(&game->floor, next);
    if (monster) {
        return stop_for(travel, monster, "is in the way");
    }
    if (ground == GROUND_CHASM || ground_is_fixture(ground)) {
        return stop(travel, "you stop: that is not a step to take lightly");
    }
    const char *refusal = check_action(game, (Action){ACTION_MOVE, .direction = direction});
    if (refusal) {
        return stop(travel, refusal);
    }
    return strike_mark(game, next).damage == 0 || stop(travel, "you stop: you would be hurt ahead");
}

bool journey_next(const Game *game, Travel *travel, Action *step) {
    *step = (Action){.kind = ACTION_MOVE};
    bool has_arrived =
        (travel->kind == TRAVEL_TO || (travel->kind == TRAVEL_STAIRS && travel->steps > 0)) &&
        point_equal(travel->target, hero_of(game));
    if (has_arrived || game->status != GAME_PLAYING || travel->steps == STEP_LIMIT) {
        return false;
    }
    bool goes_on = heed_monsters(game, travel) &&
                   (travel->steps == 0 || heed_happenings(game, travel)) &&
                   (travel->kind == TRAVEL_RUN ? run_on(game, travel, &step->direction)
                                               : follow_path(game, travel, &step->direction)) &&
                   heed_step(game, travel, step->direction);
    travel->health = game->hero.health;
    travel->steps++;
    return goes_on;
}
