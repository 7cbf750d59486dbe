#include "rules2/effect.h"

#include "rules2/candle.h"
#include "rules2/harm.h"
#include "rules2/monster.h"
#include "rules2/motion.h"
#include "rules2/sound.h"
#include "rules2/summon.h"
#include "rules2/terrain.h"

#define SUMMONING_RADIUS 3

typedef struct {
    Point centre;
    Patch cells;
} Zone;

static void add_square(Patch *patch, int32_t radius) {
    uint16_t row = (uint16_t)bits_between(PATCH_RADIUS - radius, PATCH_RADIUS + radius + 1);
    for (int32_t y = 0; y < PATCH_SIDE; y++) {
        patch->rows[y] = int_abs(y - PATCH_RADIUS) <= radius ? row : 0;
    }
}

/* Three streams side by side, each until it meets something solid. */
static void add_streams(Game *game, Zone *zone, Direction direction, int32_t length) {
    int32_t spread = direction_is_diagonal(direction) ? 3 : 2;
    for (int32_t side = -1; side <= 1; side++) {
        Point p = side ? point_step(zone->centre, direction_turn(direction, side * spread))
                       : zone->centre;
        for (int32_t i = 0; i < length + (side && spread == 3); i++) {
            p = point_step(p, direction);
            if (!game_reaches(game, p) || !plane_has(&game->floor.open, p)) {
                break;
            }
            patch_add(&zone->cells, point_sub(p, zone->centre));
        }
    }
}

static Zone zone_of(Game *game, const Effect *effect, const Aim *aim) {
    Zone zone = {.centre = aim->target};
    switch (effect->area) {
    case AREA_TARGET:
        add_square(&zone.cells, effect->radius);
        break;
    case AREA_HERO:
    case AREA_ORIGIN:
        zone.centre = effect->area == AREA_HERO ? game->hero.at : aim->origin;
        add_square(&zone.cells, effect->radius);
        break;
    case AREA_CROSS:
        patch_add(&zone.cells, (Point){0, 0});
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction += 2) {
            if (!point_equal(point_step(zone.centre, direction), aim->origin)) {
                patch_add(&zone.cells, point_step((Point){0, 0}, direction));
            }
        }
        break;
    case AREA_FLANKS:
        zone.centre = game->hero.at;
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
            if (!point_equal(point_step(zone.centre, direction), aim->target)) {
                patch_add(&zone.cells, point_step((Point){0, 0}, direction));
            }
        }
        break;
    case AREA_LINE:
        for (Point p = aim->origin; !point_equal(p, aim->target);) {
            p = point_step(p, aim->direction);
            patch_add(&zone.cells, point_sub(p, zone.centre));
        }
        break;
    case AREA_BEYOND:
        add_streams(game, &zone, aim->direction, effect->radius);
        break;
    case AREA_MARKED:
        zone = (Zone){aim->origin, *aim->marked};
        break;
    }
    return zone;
}

static void put_to_sleep(Game *game, Actor *monster) {
    harm_interrupt(game, monster);
    if (monster->attack == ATTACK_NONE && !actor_is(monster, TRAIT_GUARDIAN)) {
        monster->mood = MOOD_ASLEEP;
        monster->stir = monster->trail = 0;
        monster->is_fused = false;
        game_say(game, SAY_SLEEP, monster, 0);
    }
}

static void baffle(Game *game, Actor *monster) {
    if (monster->mood == MOOD_HUNTING && !actor_is(monster, TRAIT_GUARDIAN)) {
        harm_interrupt(game, monster);
        monster->mood = MOOD_WANDERING;
        monster->trail = 0;
        crowd_spend_turn(&game->floor, monster);
        game_say(game, SAY_BAFFLE, monster, 0);
    }
}

static void touch_actor(Game *game, const Effect *effect, const Aim *aim, Actor *actor) {
    switch (effect->kind) {
    case EFFECT_HURT:
        harm_deal(game, actor, effect->amount, aim->cause);
        break;
    case EFFECT_STAGGER:
        harm_stagger(game, actor, effect->amount);
        break;
    case EFFECT_PUSH:
        motion_push(game, actor, aim->direction, effect->amount, aim->source);
        break;
    case EFFECT_PULL:
        motion_pull(game, actor, aim->origin);
        break;
    case EFFECT_SWAP:
        motion_swap(game, aim->source, actor);
        break;
    case EFFECT_SLEEP:
        put_to_sleep(game, actor);
        break;
    case EFFECT_IGNITE:
        /* Once blows have landed, it must outlast this turn to burn at all. */
        terrain_lay(game, actor->at, GROUND_FIRE, effect->amount + !game->is_heros_turn);
        break;
    default:
        baffle(game, actor);
    }
}

static bool is_within(const Zone *zone, const Actor *actor) {
    return actor_is_alive(actor) && patch_has(&zone->cells, point_sub(actor->at, zone->centre));
}

/* Those in the zone are listed first, so that none is met again where it has been thrown to. */
static void touch_actors(Game *game, const Effect *effect, const Aim *aim, const Zone *zone) {
    Actor *actors[MONSTER_LIMIT + 1];
    int32_t count = 0;
    if (is_within(zone, &game->hero) && effect->kind != EFFECT_HURT &&
        effect->kind != EFFECT_IGNITE) {
        actors[count++] = &game->hero;
    }
    for (MonsterSet set = crowd_near(&game->floor, zone->centre, PATCH_RADIUS); set;) {
        Actor *monster = crowd_take(&game->floor, &set);
        if (is_within(zone, monster)) {
            actors[count++] = monster;
        }
    }
    for (int32_t i = 0; i < count && !game->is_cut_short; i++) {
        if (actors[i] != aim->source && actor_is_alive(actors[i])) {
            touch_actor(game, effect, aim, actors[i]);
        }
    }
}

/* A flood runs along the axis that is nearest to the way it was let out. */
static int32_t ground_laid(const Effect *effect, Direction direction) {
    static const int32_t currents[DIR_COUNT] = {
        GROUND_CURRENT_N, GROUND_CURRENT_E, GROUND_CURRENT_E, GROUND_CURRENT_E,
        GROUND_CURRENT_S, GROUND_CURRENT_W, GROUND_CURRENT_W, GROUND_CURRENT_W};
    return ground_is_current(effect->what) ? currents[direction] : effect->what;
}

static void touch_cells(Game *game, const Effect *effect, const Aim *aim, const Zone *zone) {
    for (int32_t y = 0; y < PATCH_SIDE; y++) {
        for (uint64_t row = zone->cells.rows[y]; row && !game->is_cut_short;) {
            Point p =
                point_add(zone->centre, (Point){row_take(&row) - PATCH_RADIUS, y - PATCH_RADIUS});
            if (effect->kind == EFFECT_LAY) {
                terrain_lay(game, p, ground_laid(effect, aim->direction), effect->amount);
            } else if (game_reaches(game, p)) {
                terrain_knock(game, p, aim->direction, aim->source);
            }
        }
    }
}

static void summon_brood(Game *game, const Effect *effect, const Aim *aim, Point centre) {
    for (int32_t i = 0; i < effect->amount; i++) {
        Actor *monster = summon_near(game, (Species)effect->what, centre, SUMMONING_RADIUS);
        if (monster) {
            monster->partner = aim->source->serial;
            /* A whole brood can surround the hero, so it gives a turn's grace. */
            monster->rest = effect->amount > 1;
            game_say(game, SAY_APPEAR, monster, 0);
        }
    }
}

static void apply_once(Game *game, const Effect *effect, const Aim *aim, Point centre) {
    switch (effect->kind) {
    case EFFECT_NOISE:
        sound_make(game, centre, effect->amount, aim->source);
        break;
    case EFFECT_RING:
        sound_ring(game, centre, effect->amount, aim->source);
        break;
    case EFFECT_SUMMON:
        summon_brood(game, effect, aim, centre);
        break;
    case EFFECT_DROP:
        if (floor_cell(&game->floor, centre).item == ITEM_NONE) {
            floor_set_item(&game->floor, centre, (Item)effect->what);
        }
        break;
    case EFFECT_HEAL:
        harm_heal_hero(game, effect->amount);
        break;
    case EFFECT_WAX:
        if (aim->source == &game->hero) {
            candle_add_wax(game, effect->amount);
            game_say(game, SAY_WAX, &game->hero, effect->amount);
        }
        break;
    case EFFECT_READY:
        game->move_waits[0] = game->move_waits[1] = 0;
        break;
    case EFFECT_DARKEN:
        terrain_darken(game);
        break;
    default:
        terrain_brighten(game);
    }
}

static void apply(Game *game, const Effect *effect, const Aim *aim) {
    Zone zone = zone_of(game, effect, aim);
    if (game->is_cut_short) {
        return;
    }
    switch (effect->kind) {
    case EFFECT_HURT:
    case EFFECT_STAGGER:
    case EFFECT_PUSH:
    case EFFECT_PULL:
    case EFFECT_SWAP:
    case EFFECT_SLEEP:
    case EFFECT_IGNITE:
    case EFFECT_BAFFLE:
        touch_actors(game, effect, aim, &zone);
        break;
    case EFFECT_LAY:
    case EFFECT_KNOCK:
        touch_cells(game, effect, aim, &zone);
        break;
    default:
        apply_once(game, effect, aim, zone.centre);
    }
}

void effect_apply_all(Game *game, const Effect effects[EFFECT_LIMIT], Aim aim) {
    for (int32_t i = 0; i < EFFECT_LIMIT && effects[i].kind != EFFECT_NONE; i++) {
        apply(game, &effects[i], &aim);
    }
}
