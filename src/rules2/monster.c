#include "rules2/monster.h"

#include "rules2/harm.h"
#include "rules2/light.h"
#include "rules2/motion.h"
#include "rules2/route.h"
#include "rules2/sound.h"
#include "rules2/terrain.h"
#include "rules2/windup.h"

#define TRAIL_TURNS 18
#define STIR_DISTANCE 3
#define STIR_TURNS 2
#define CRY_NOISE 5
#define RELENTLESS_DISTANCE 10
#define SHY_DISTANCE 2

void monster_make_for(Actor *monster, Point goal) {
    monster->goal = goal;
    monster->trail = TRAIL_TURNS;
}

void monster_hunt(const Game *game, Actor *monster) {
    monster->mood = MOOD_HUNTING;
    monster_make_for(monster, game->hero.at);
}

static bool perceives_hero(const Game *game, const Actor *monster, int32_t exposure) {
    int32_t distance = point_distance(monster->at, game->hero.at);
    if (actor_is(monster, TRAIT_GUARDIAN) && monster->mood == MOOD_HUNTING) {
        return true;
    }
    if (actor_is(monster, TRAIT_RELENTLESS) && monster->mood != MOOD_ASLEEP) {
        return distance <= RELENTLESS_DISTANCE;
    }
    if (actor_is(monster, TRAIT_BLIND) ||
        (actor_is(monster, TRAIT_SEEKS_FLAME) && game_is_dark(game))) {
        return false;
    }
    return distance <= 1 || ((distance <= exposure || actor_is(monster, TRAIT_WATCHFUL)) &&
                             plane_has(&game->view.line, monster->at));
}

bool monster_perceives_hero(const Game *game, const Actor *monster) {
    return perceives_hero(game, monster, light_shows_hero_within(game));
}

/* One that came for a noise does not cry out in its turn, or one cry would raise the whole floor.
 */
static void notice(Game *game, Actor *monster) {
    bool cries = monster->trail == 0 && !game_has_law(game, LAW_SILENT);
    monster_hunt(game, monster);
    game_say(game, SAY_NOTICE, monster, 0);
    if (cries) {
        sound_make(game, monster->at, CRY_NOISE, monster);
    }
}

static void doze(Game *game, Actor *monster, bool sees_hero) {
    if (!sees_hero || game_has_law(game, LAW_SILENT) ||
        point_distance(monster->at, game->hero.at) > STIR_DISTANCE) {
        monster->stir = 0;
    } else if (++monster->stir > STIR_TURNS) {
        notice(game, monster);
    }
}

static bool can_walk(const Game *game, const Actor *monster) {
    return !(actor_is(monster, TRAIT_SLOW) && game->turn % 2 == 1) &&
           !(actor_is(monster, TRAIT_FEARS_LIGHT) && light_reaches(game, monster->at));
}

static void step(Game *game, Actor *monster, Direction direction) {
    motion_step(game, monster, point_step(monster->at, direction));
}

static void approach(Game *game, Actor *monster) {
    int32_t steps = actor_is(monster, TRAIT_FAST) ? 2 : 1;
    for (int32_t i = 0; i < steps && actor_is_alive(monster) && can_walk(game, monster); i++) {
        Direction direction;
        if (!route_step(&game->floor, monster, monster->goal, &direction)) {
            return;
        }
        step(game, monster, direction);
    }
}

static void wander(Game *game, Actor *monster) {
    Direction direction = (Direction)rng_below(&game->rng, 2 * DIR_COUNT);
    if (direction >= DIR_COUNT || actor_is(monster, TRAIT_GUARDIAN) ||
        !route_allows(&game->floor, monster, direction) || !can_walk(game, monster)) {
        return;
    }
    /* Left to itself it breaks nothing and makes no noise. */
    const GroundRule *ahead =
        &ground_rules[floor_ground(&game->floor, point_step(monster->at, direction))];
    if (ahead->harm == 0 && !ahead->trodden && !actor_rule(monster)->trail) {
        step(game, monster, direction);
    }
}

/* Those that fight from afar step to where they have a line, and as far off as they can. */
static bool take_position(Game *game, Actor *monster) {
    Point hero = game->hero.at;
    int32_t distance = point_distance(monster->at, hero);
    bool backs_off = distance <= SHY_DISTANCE && !monster->gave_ground;
    if (!backs_off && windup_has_line(game, monster, monster->at, hero)) {
        return true;
    }
    Direction best = DIR_COUNT;
    int32_t best_worth = 0;
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        Point p = point_step(monster->at, direction);
        int32_t away = point_distance(p, hero);
        if (!route_allows(&game->floor, monster, direction) ||
            (away > distance && distance <= SHY_DISTANCE && !backs_off)) {
            continue;
        }
        int32_t worth =
            windup_has_line(game, monster, p, hero) ? 2 * away : backs_off && away > distance;
        if (worth > best_worth) {
            best = direction;
            best_worth = worth;
        }
    }
    if (best != DIR_COUNT) {
        monster->gave_ground |= backs_off;
        step(game, monster, best);
    }
    return best != DIR_COUNT;
}

static void hunt(Game *game, Actor *monster, bool sees_hero) {
    bool has_target = sees_hero || actor_is(monster, TRAIT_BLIND);
    if (has_target && windup_try(game, monster, monster->goal)) {
        return;
    }
    /* A monster moves or strikes, never both. */
    if (monster->is_armed) {
        return;
    }
    if (!(sees_hero && actor_is(monster, TRAIT_SHY) && take_position(game, monster))) {
        approach(game, monster);
    }
}

static void follow_trail(Actor *monster) {
    monster->trail = point_distance(monster->at, monster->goal) <= 1
                         ? int_min(monster->trail - 1, 1)
                         : monster->trail - 1;
    if (monster->trail <= 0) {
        monster->trail = 0;
        monster->mood = MOOD_WANDERING;
    }
}

/* One that walks up to a lit hero sees them at once, or a doorway would give ambush on ambush. */
static void roam(Game *game, Actor *monster, int32_t exposure) {
    bool is_hunting = monster->mood == MOOD_HUNTING;
    bool has_trail = is_hunting || monster->trail > 0;
    if (is_hunting) {
        hunt(game, monster, false);
    } else if (has_trail) {
        approach(game, monster);
    } else {
        wander(game, monster);
    }
    bool meets_hero = point_distance(monster->at, game->hero.at) == 1 && exposure > 1 &&
                      actor_is_alive(monster) && perceives_hero(game, monster, exposure);
    if (meets_hero && is_hunting) {
        monster_hunt(game, monster);
    } else if (meets_hero) {
        notice(game, monster);
    } else if (has_trail) {
        follow_trail(monster);
    }
}

static bool loses_turn(const Floor *floor, Actor *monster) {
    if (floor->acted & crowd_set_of(floor, monster)) {
        return true;
    }
    if (actor_is_idle(monster)) {
        monster->stagger = int_max(monster->stagger - 1, 0);
        monster->rest = int_max(monster->rest - 1, 0);
        return true;
    }
    monster->is_steady = false;
    monster->cooldown = int_max(monster->cooldown - 1, 0);
    return false;
}

static void act(Game *game, Actor *monster, int32_t exposure) {
    if (monster->is_fused) {
        windup_mark(&game->floor, monster, actor_rule(monster)->attacks[0], monster->at);
        return;
    }
    if (actor_is(monster, TRAIT_FADES) && monster->partner &&
        !crowd_by_serial(&game->floor, monster->partner)) {
        harm_kill(game, monster, (Cause){.kind = CAUSE_ELEMENT});
        return;
    }
    if (loses_turn(&game->floor, monster)) {
        return;
    }
    bool sees_hero = perceives_hero(game, monster, exposure);
    if (monster->mood == MOOD_ASLEEP) {
        doze(game, monster, sees_hero);
    } else if (sees_hero && monster->mood != MOOD_HUNTING) {
        notice(game, monster);
    } else if (sees_hero) {
        monster_hunt(game, monster);
        hunt(game, monster, true);
    } else {
        roam(game, monster, exposure);
    }
}

static bool is_at_ease(const Actor *monster) {
    return monster->mood != MOOD_HUNTING && !monster->is_fused &&
           (monster->trail | monster->stir | monster->stagger | monster->rest) == 0;
}

/* Nothing about it would change, or nobody would know. */
static bool is_dormant(const Game *game, const Actor *monster) {
    int32_t reach = monster->mood == MOOD_ASLEEP ? STIR_DISTANCE : WANDER_DISTANCE;
    return is_at_ease(monster) && point_distance(monster->at, game->hero.at) > reach;
}

bool monster_is_busy(const Floor *floor, const Actor *monster) {
    return !is_at_ease(monster) || monster->attack != ATTACK_NONE ||
           terrain_may_harm(floor, monster) ||
           (floor->current_count > 0 && ground_is_current(floor_ground(floor, monster->at)));
}

void monster_act_all(Game *game) {
    Floor *floor = &game->floor;
    int32_t exposure = light_shows_hero_within(game);
    MonsterSet near = (crowd_near(floor, game->hero.at, WANDER_DISTANCE) & floor->awake) |
                      crowd_near(floor, game->hero.at, STIR_DISTANCE);
    for (Actor *monster = NULL; (monster = crowd_next(floor, floor->busy | near, monster));) {
        if (!is_dormant(game, monster) && actor_is_alive(monster)) {
            act(game, monster, exposure);
        }
        MonsterSet own = crowd_set_of(floor, monster);
        floor->busy = (floor->busy & ~own) | (monster_is_busy(floor, monster) ? own : 0);
        floor->awake = (floor->awake & ~own) | (monster->mood != MOOD_ASLEEP ? own : 0);
    }
    floor->acted = 0;
}
