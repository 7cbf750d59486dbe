#include "rules2/windup.h"

static void mark(const Floor *floor, Actor *monster, Point p) {
    if (plane_has(&floor->open, p) && !point_equal(p, monster->at)) {
        patch_add(&monster->marked, point_sub(p, monster->at));
    }
}

/* Returns the cell that stops it, or its last. */
static Point mark_ray(const Floor *floor, Actor *monster, Point from, Direction direction,
                      int32_t length) {
    Point p = from;
    for (int32_t i = 0; i < length; i++) {
        p = point_step(p, direction);
        if (!plane_has(&floor->open, p) || floor_ground(floor, p) == GROUND_DOOR) {
            break;
        }
        mark(floor, monster, p);
    }
    return p;
}

static Point mark_run(const Floor *floor, Actor *monster, Direction direction, int32_t length) {
    Point p = monster->at;
    for (int32_t i = 0; i < length; i++) {
        if (!floor_can_step(floor, p, direction)) {
            return point_step(p, direction);
        }
        p = point_step(p, direction);
        mark(floor, monster, p);
        if (floor_ground(floor, p) == GROUND_CHASM) {
            break;
        }
    }
    return p;
}

static void mark_round(const Floor *floor, Actor *monster, Point centre, int32_t step) {
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction += (uint32_t)step) {
        mark(floor, monster, point_step(centre, direction));
    }
}

static void mark_fan(const Floor *floor, Actor *monster, Direction direction, int32_t length) {
    mark_ray(floor, monster, monster->at, direction, length);
    for (int32_t side = -1; side <= 1; side += 2) {
        Point first = point_step(monster->at, direction_turn(direction, side));
        if (plane_has(&floor->open, first)) {
            mark(floor, monster, first);
            mark_ray(floor, monster, first, direction, length - 1);
        }
    }
}

static void mark_ring(const Floor *floor, Actor *monster) {
    for (int32_t y = -2; y <= 2; y++) {
        for (int32_t x = -2; x <= 2; x++) {
            Point between = point_add(monster->at, (Point){x / 2, y / 2});
            if (int_max(int_abs(x), int_abs(y)) == 2 && plane_has(&floor->open, between)) {
                mark(floor, monster, point_add(monster->at, (Point){x, y}));
            }
        }
    }
}

/* A chain is slack, so it whips the cells on either side as well. */
static void mark_chain(const Floor *floor, Actor *monster, Point partner) {
    for (Point p = monster->at; point_distance(p, partner) > 1;) {
        p = point_step(p, direction_towards(p, partner));
        mark(floor, monster, p);
        for (Direction direction = DIR_N; direction < DIR_COUNT; direction += 2) {
            if (!point_equal(point_step(p, direction), partner)) {
                mark(floor, monster, point_step(p, direction));
            }
        }
    }
}

void windup_mark(const Floor *floor, Actor *monster, Attack attack, Point target) {
    const AttackRule *rule = &attack_rules[attack];
    Point at = monster->at;
    Direction direction = point_equal(at, target) ? DIR_N : direction_towards(at, target);
    monster->attack = attack;
    monster->marked = (Patch){0};
    switch (rule->shape) {
    case SHAPE_NONE:
        break;
    case SHAPE_LINE:
        target = mark_ray(floor, monster, at, direction, rule->far);
        break;
    case SHAPE_RUSH:
        target = mark_run(floor, monster, direction, rule->far);
        break;
    case SHAPE_FAN:
        mark_fan(floor, monster, direction, rule->far);
        break;
    case SHAPE_BURST:
        mark_round(floor, monster, at, 1);
        target = at;
        break;
    case SHAPE_RING:
        mark_ring(floor, monster);
        break;
    case SHAPE_STAR:
        for (Direction ray = DIR_N; ray < DIR_COUNT; ray++) {
            mark_ray(floor, monster, at, ray, rule->far);
        }
        break;
    case SHAPE_CROSS:
        mark(floor, monster, target);
        mark_round(floor, monster, target, 2);
        break;
    case SHAPE_HALO:
        mark_round(floor, monster, target, 1);
        break;
    case SHAPE_CHAIN:
        mark_chain(floor, monster, target);
        break;
    }
    monster->aim = point_sub(target, at);
}

static bool is_straight(Shape shape) {
    return shape == SHAPE_LINE || shape == SHAPE_RUSH;
}

/* Nobody shoots or charges through a friend on purpose. The monster may be thinking of
 * stepping back to `from`, so its own cell is no obstacle. */
static bool is_line_clear(const Floor *floor, const Actor *monster, Point from, Point to) {
    Point apart = point_sub(to, from);
    if (apart.x != 0 && apart.y != 0 && int_abs(apart.x) != int_abs(apart.y)) {
        return false;
    }
    Direction direction = direction_towards(from, to);
    for (Point p = point_step(from, direction); !point_equal(p, to); p = point_step(p, direction)) {
        if (!plane_has(&floor->open, p) ||
            (plane_has(&floor->occupied, p) && !point_equal(p, monster->at))) {
            return false;
        }
    }
    return true;
}

static bool is_in_range(const AttackRule *rule, Point from, Point to) {
    int32_t distance = point_distance(from, to);
    return distance >= rule->near && distance <= rule->far;
}

bool windup_has_line(const Game *game, const Actor *monster, Point p, Point target) {
    const AttackRule *rule = &attack_rules[actor_rule(monster)->attacks[0]];
    return is_in_range(rule, p, target) && plane_has(&game->view.line, p) &&
           (!is_straight(rule->shape) || is_line_clear(&game->floor, monster, p, target));
}

static bool has_full_brood(const Floor *floor, const Actor *monster) {
    int32_t brood = 0;
    for (int32_t i = 0; i < floor->monster_count; i++) {
        brood +=
            floor->monsters[i].partner == monster->serial && actor_is_alive(&floor->monsters[i]);
    }
    return brood >= actor_rule(monster)->brood;
}

static bool try_attack(const Floor *floor, Actor *monster, Attack attack, Point target) {
    const AttackRule *rule = &attack_rules[attack];
    Point aim = target;
    if (!is_in_range(rule, monster->at, target) ||
        (is_straight(rule->shape) && !is_line_clear(floor, monster, monster->at, target)) ||
        (rule->effects[0].kind == EFFECT_SUMMON && has_full_brood(floor, monster))) {
        return false;
    }
    if (rule->shape == SHAPE_CHAIN) {
        const Actor *partner = crowd_by_serial(floor, monster->partner);
        if (!partner || partner->attack || !is_in_range(rule, monster->at, partner->at)) {
            return false;
        }
        aim = partner->at;
    }
    windup_mark(floor, monster, attack, aim);
    if (rule->shape != SHAPE_NONE && rule->shape != SHAPE_HALO && !actor_marks(monster, target)) {
        monster->attack = ATTACK_NONE;
    }
    return monster->attack != ATTACK_NONE;
}

bool windup_try(Game *game, Actor *monster, Point target) {
    const Attack *attacks = actor_rule(monster)->attacks;
    if (monster->cooldown > 0 || attacks[0] == ATTACK_NONE) {
        return false;
    }
    for (int32_t i = 0; i < SPECIES_ATTACKS; i++) {
        int32_t index = (monster->next_attack + i) % SPECIES_ATTACKS;
        if (attacks[index] && try_attack(&game->floor, monster, attacks[index], target)) {
            monster->next_attack = (index + 1) % SPECIES_ATTACKS;
            return true;
        }
    }
    return false;
}
