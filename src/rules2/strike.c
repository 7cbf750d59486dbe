#include "rules2/strike.h"

#include "rules2/candle.h"
#include "rules2/effect.h"
#include "rules2/gift.h"
#include "rules2/harm.h"
#include "rules2/motion.h"
#include "rules2/sound.h"
#include "rules2/terrain.h"

/* A monster as it was when the blows fell, since one may kill another. */
typedef struct {
    Actor *live;
    Actor then;
} Striker;

int32_t strike_threat(const Game *game, const Actor *monster) {
    int32_t harm = monster->is_armed ? monster->blow : 0;
    if (monster->attack != ATTACK_NONE && monster->is_shown) {
        harm = attack_rules[monster->attack].damage;
    }
    return game_has_law(game, LAW_SHROUD) && game_is_dark(game) && harm > 1 ? harm - 1 : harm;
}

static bool reaches(const Actor *monster, Point p) {
    return monster->is_armed ? point_distance(monster->at, p) == 1 : actor_marks(monster, p);
}

void strike_list_threats(const Game *game, Threats *threats) {
    threats->count = 0;
    for (MonsterSet set = game->floor.in_view; set;) {
        const Actor *monster = crowd_take(&game->floor, &set);
        if (monster->is_shown && actor_threatens(monster)) {
            threats->harms[threats->count] = strike_threat(game, monster);
            threats->monsters[threats->count++] = monster;
        }
    }
}

Mark strike_mark_of(const Game *game, const Threats *threats, Point p) {
    Mark mark = {.at = p};
    if (plane_has(&game->floor.harmful, p) &&
        (game_sees(game, p) || point_equal(p, game->hero.at))) {
        mark.damage = terrain_harm(game, &game->hero, p);
    }
    for (int32_t i = 0; i < threats->count; i++) {
        const Actor *monster = threats->monsters[i];
        bool is_hit = reaches(monster, p);
        mark.damage += is_hit * threats->harms[i];
        mark.is_heavy |= is_hit & !monster->is_armed;
    }
    return mark;
}

Mark strike_mark(const Game *game, Point p) {
    Threats threats;
    strike_list_threats(game, &threats);
    return strike_mark_of(game, &threats, p);
}

int32_t strike_danger(const Game *game) {
    return int_min(strike_mark(game, game->hero.at).damage, game->hero.health);
}

static Cause cause_of(const Actor *monster) {
    return (Cause){monster->attack != ATTACK_NONE ? CAUSE_ATTACK : CAUSE_BLOW,
                   (int32_t)monster->species, .id = (int32_t)monster->attack};
}

static void show_attack(Game *game, const Actor *monster) {
    Shape shape = attack_rules[monster->attack].shape;
    Point aim = point_add(monster->at, monster->aim);
    bool is_thrown = shape == SHAPE_LINE || shape == SHAPE_CROSS || shape == SHAPE_CHAIN;
    if (actor_is(monster, TRAIT_VOLATILE)) {
        game_say(game, SAY_BURST, monster, 0);
    }
    if (is_thrown) {
        game_show(game, (Happening){.event = {EVENT_MISSILE, .from = monster->at, .at = aim}});
    }
    if (shape == SHAPE_NONE || shape == SHAPE_RUSH || shape == SHAPE_LINE) {
        return;
    }
    for (int32_t y = 0; y < PATCH_SIDE; y++) {
        /* Half the room for events is left for what has words. */
        for (uint64_t row = monster->marked.rows[y];
             row && game->happening_count < EVENT_LIMIT / 2;) {
            Point offset = {row_take(&row) - PATCH_RADIUS, y - PATCH_RADIUS};
            game_show(game,
                      (Happening){.event = {EVENT_BLAST, .at = point_add(monster->at, offset)}});
        }
    }
}

static void hurt_by_ground(Game *game, Actor *actor) {
    Point p = actor->at;
    int32_t harm = terrain_may_harm(&game->floor, actor) ? terrain_harm(game, actor, p) : 0;
    if (harm == 0) {
        return;
    }
    int32_t ground = floor_ground(&game->floor, p);
    const GroundRule *rule = &ground_rules[ground];
    if (rule->harm > 0 && rule->spent) {
        floor_set_ground(&game->floor, p, rule->spent, 0);
    }
    harm_deal(game, actor, harm,
              (Cause){rule->harm > 0 ? CAUSE_GROUND : CAUSE_ELEMENT, .id = ground});
}

static void hurt_hero(Game *game, const Striker *strikers, int32_t count) {
    /* All are worked out first: being hurt may put the candle out, which a gift may care about. */
    int32_t harms[MONSTER_LIMIT];
    for (int32_t i = 0; i < count; i++) {
        const Actor *monster = &strikers[i].then;
        harms[i] = reaches(monster, game->hero.at) ? strike_threat(game, monster) : 0;
    }
    for (int32_t i = 0; i < count; i++) {
        harm_deal(game, &game->hero, harms[i], cause_of(&strikers[i].then));
    }
    hurt_by_ground(game, &game->hero);
}

static void hurt_monsters(Game *game, const Actor *attacker) {
    int32_t count = game->floor.monster_count;
    for (int32_t i = 0; i < count; i++) {
        Actor *victim = &game->floor.monsters[i];
        if (actor_marks(attacker, victim->at)) {
            harm_deal(game, victim, attack_rules[attacker->attack].damage, cause_of(attacker));
        }
    }
}

static void hurt_monsters_by_ground(Game *game) {
    Floor *floor = &game->floor;
    for (Actor *monster = NULL; (monster = crowd_next(floor, floor->busy, monster));) {
        if (actor_is_alive(monster)) {
            hurt_by_ground(game, monster);
        }
    }
}

static void follow_blow(Game *game, Actor *monster) {
    const SpeciesRule *rule = actor_rule(monster);
    if (rule->traits & TRAIT_FEEDS) {
        monster->health = int_min(monster->health + 1, monster->full_health);
    }
    if (rule->thirst > 0 && game->is_candle_lit) {
        game_say(game, SAY_DRINK, monster, int_min(rule->thirst, game->wax));
        candle_add_wax(game, -rule->thirst);
    }
    if (!game_has_law(game, LAW_SILENT)) {
        sound_make(game, game->hero.at, BLOW_NOISE, monster);
    }
    gift_answer(game, TRIGGER_STRUCK, monster, harm_facts(game, monster));
}

static void follow_attack(Game *game, const Striker *striker) {
    const Actor *then = &striker->then;
    const AttackRule *rule = &attack_rules[then->attack];
    Actor *monster = striker->live;
    Point aim = point_add(then->at, then->aim);
    if (actor_is(then, TRAIT_VOLATILE) && actor_is_alive(monster)) {
        harm_kill(game, monster, cause_of(then));
    }
    bool stands_fast = actor_is_alive(monster) && point_equal(monster->at, then->at);
    if (rule->shape == SHAPE_RUSH && stands_fast) {
        motion_rush(game, monster, aim, rule->far);
    }
    if (stands_fast || actor_is(then, TRAIT_VOLATILE)) {
        Direction direction = point_equal(aim, then->at) ? DIR_N : direction_towards(then->at, aim);
        effect_apply_all(game, rule->effects,
                         (Aim){monster, then->at, aim, direction, cause_of(then), &then->marked});
    }
}

static void recover(Floor *floor, Actor *monster) {
    const AttackRule *rule = &attack_rules[monster->attack];
    monster->rest = rule->rest;
    monster->cooldown = rule->cooldown;
    crowd_spend_turn(floor, monster);
    monster->gave_ground = false;
    monster->attack = ATTACK_NONE;
}

static int32_t list_strikers(Game *game, Striker strikers[MONSTER_LIMIT]) {
    int32_t count = 0;
    for (MonsterSet set = game->floor.in_view; set;) {
        Actor *monster = crowd_take(&game->floor, &set);
        if (!actor_threatens(monster)) {
            continue;
        }
        monster->is_armed = monster->is_armed && reaches(monster, game->hero.at);
        if (actor_threatens(monster)) {
            strikers[count++] = (Striker){monster, *monster};
        }
        if (monster->attack != ATTACK_NONE) {
            show_attack(game, monster);
            recover(&game->floor, monster);
        }
    }
    return count;
}

void strike_land(Game *game) {
    Striker strikers[MONSTER_LIMIT];
    int32_t count = list_strikers(game, strikers);
    hurt_hero(game, strikers, count);
    if (game->status != GAME_PLAYING) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        if (strikers[i].then.attack != ATTACK_NONE) {
            hurt_monsters(game, &strikers[i].then);
        }
    }
    hurt_monsters_by_ground(game);
    for (int32_t i = 0; i < count; i++) {
        if (strikers[i].then.attack != ATTACK_NONE) {
            follow_attack(game, &strikers[i]);
        } else if (actor_is_alive(strikers[i].live)) {
            follow_blow(game, strikers[i].live);
        }
    }
}
