#include "rules2/harm.h"

#include "rules2/candle.h"
#include "rules2/effect.h"
#include "rules2/gift.h"
#include "rules2/monster.h"
#include "rules2/sound.h"
#include "rules2/summon.h"

#define AMBUSH_FACTOR 2

uint32_t harm_facts(const Game *game, const Actor *monster) {
    bool is_unhurt = monster->health == monster->full_health;
    bool is_unaware = monster->mood != MOOD_HUNTING ||
                      (game_has_law(game, LAW_AMBUSH_IDLE) && actor_is_idle(monster));
    is_unaware = is_unaware && !actor_is(monster, TRAIT_WATCHFUL);
    return (is_unaware ? FACT_UNAWARE : 0) | (is_unhurt ? FACT_UNHURT : 0) |
           (actor_is_idle(monster) ? FACT_IDLE : 0) |
           (plane_has(&game->floor.flame, monster->at) ? FACT_IN_FIRE : 0);
}

void harm_interrupt(Game *game, Actor *victim) {
    victim->is_armed = false;
    if (actor_is(victim, TRAIT_VOLATILE)) {
        return;
    }
    victim->attack = ATTACK_NONE;
    Actor *partner =
        actor_is(victim, TRAIT_CHAINED) ? crowd_by_serial(&game->floor, victim->partner) : NULL;
    if (partner && (victim->is_shown || !game->is_heros_turn)) {
        partner->attack = ATTACK_NONE;
    }
}

void harm_stagger(Game *game, Actor *victim, int32_t turns) {
    if (!actor_is_alive(victim) || game->is_cut_short) {
        return;
    }
    if (victim->is_steady || actor_is(victim, TRAIT_STOLID)) {
        if (!actor_is_hero(victim) && victim->stagger == 0) {
            game_say(game, SAY_STEADY, victim, 0);
        }
        return;
    }
    victim->is_steady = true;
    game_say(game, SAY_STAGGER, victim, 0);
    if (actor_is_hero(victim)) {
        for (int32_t i = 0; i < HERO_MOVES; i++) {
            game->move_waits[i] = int_max(game->move_waits[i], turns + 1);
        }
        return;
    }
    uint32_t facts = harm_facts(game, victim);
    harm_interrupt(game, victim);
    crowd_rouse(&game->floor, victim);
    victim->stagger = int_max(turns - (game->hour >= HOUR_ZEAL), 1);
    /* Once blows have landed, this turn is no longer one to lose. */
    if (!game->is_heros_turn) {
        crowd_spend_turn(&game->floor, victim);
    }
    gift_answer(game, TRIGGER_STAGGER, victim, facts);
}

static void show_harm(Game *game, EventKind kind, const Actor *victim, int32_t amount,
                      Cause cause) {
    Event event = {kind, game_thing_of(game, victim), .at = victim->at, .amount = amount};
    game_show(game, (Happening){event, kind == EVENT_DEATH ? SAY_DEATH : SAY_HURT, cause});
}

static void begin_next_phase(Game *game, Actor *boss) {
    harm_interrupt(game, boss);
    boss->species = actor_rule(boss)->becomes;
    boss->health = boss->full_health = actor_rule(boss)->health + game->floor.added_health;
    boss->next_attack = boss->cooldown = boss->stagger = boss->rest = 0;
    boss->is_steady = true;
    crowd_spend_turn(&game->floor, boss);
    game_say(game, SAY_BECOME, boss, 0);
}

static void fade_brood(Game *game, const Actor *master) {
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        Actor *monster = &game->floor.monsters[i];
        if (monster->partner == master->serial && actor_is(monster, TRAIT_FADES)) {
            harm_kill(game, monster, (Cause){.kind = CAUSE_ELEMENT});
        }
    }
}

static void reward(Game *game, const Actor *dead, uint32_t facts) {
    bool is_summoned = dead->partner != 0 && !actor_is(dead, TRAIT_CHAINED);
    bool is_worthless = is_summoned || dead->species == SPECIES_HUSH;
    int32_t wax = actor_rule(dead)->wax + hero_rules[game->hero_kind].wax_per_kill;
    if (!is_worthless) {
        game->kills++;
    }
    if (!is_worthless && wax > 0) {
        candle_add_wax(game, wax);
        game_say(game, SAY_WAX, &game->hero, wax);
    }
    /* Or a cantor would be a well of health. */
    gift_answer(game, TRIGGER_KILL, dead, is_worthless ? 0 : facts);
}

static void die(Game *game, Actor *victim, Cause cause, uint32_t facts) {
    Actor dead = *victim;
    const SpeciesRule *rule = actor_rule(victim);
    if (rule->becomes) {
        begin_next_phase(game, victim);
    } else {
        show_harm(game, EVENT_DEATH, victim, 0, cause);
        harm_interrupt(game, victim);
        crowd_remove(&game->floor, victim);
    }
    if (!rule->becomes && actor_is(&dead, TRAIT_GUARDIAN) && --game->floor.guardians == 0) {
        game_say(game, SAY_UNCHAINED, &game->hero, 0);
    }
    /* A death out of sight must not change what a preview has shown. */
    if (!dead.is_shown && game->is_heros_turn) {
        return;
    }
    effect_apply_all(game, rule->death,
                     (Aim){.source = victim, .origin = dead.at, .target = dead.at, .cause = cause});
    if (rule->becomes) {
        return;
    }
    if (rule->brood > 0) {
        fade_brood(game, &dead);
    }
    if (dead.is_shown) {
        reward(game, &dead, facts);
    }
}

void harm_kill(Game *game, Actor *victim, Cause cause) {
    if (!actor_is_hero(victim)) {
        die(game, victim, cause, harm_facts(game, victim));
        return;
    }
    victim->health = 0;
    game->last_harm = cause;
    game->status = GAME_DEAD;
    show_harm(game, EVENT_DEATH, victim, 0, cause);
}

static void hurt_hero(Game *game, int32_t amount, Cause cause) {
    show_harm(game, EVENT_HURT, &game->hero, amount, cause);
    game->hero.health -= amount;
    game->last_harm = cause;
    if (game->hero.health <= 0) {
        harm_kill(game, &game->hero, cause);
    } else if (game->hour >= HOUR_DRAUGHT && game->is_candle_lit) {
        candle_add_wax(game, -DRAUGHT_WAX);
    }
}

void harm_heal_hero(Game *game, int32_t amount) {
    amount = int_min(amount, game->hero.full_health - game->hero.health);
    if (amount > 0) {
        game->hero.health += amount;
        game_say(game, SAY_HEAL, &game->hero, amount);
    }
}

static int32_t after_shroud(const Game *game, const Actor *monster, int32_t amount) {
    bool is_shrouded =
        actor_is(monster, TRAIT_SHROUDED) && !plane_has(&game->floor.glow, monster->at);
    return is_shrouded ? int_min(amount, 1) : amount;
}

void harm_deal(Game *game, Actor *victim, int32_t amount, Cause cause) {
    if (!actor_is_alive(victim) || victim->health <= 0 || amount <= 0 || game->is_cut_short) {
        return;
    }
    if (actor_is_hero(victim)) {
        hurt_hero(game, amount, cause);
        return;
    }
    uint32_t facts = harm_facts(game, victim);
    crowd_rouse(&game->floor, victim);
    if (game->is_heros_turn || victim->mood == MOOD_HUNTING) {
        monster_hunt(game, victim);
    } else {
        victim->mood = MOOD_WANDERING;
    }
    if (actor_is(victim, TRAIT_VOLATILE)) {
        victim->is_fused = true;
        return;
    }
    amount = after_shroud(game, victim, amount);
    if (game->is_heros_turn && !game_sees(game, victim->at)) {
        game_say(game, SAY_HURT_UNSEEN, &game->hero, 0);
    }
    show_harm(game, EVENT_HURT, victim, amount, cause);
    victim->health -= amount;
    if (victim->health <= 0) {
        die(game, victim, cause, facts);
    }
}

static bool is_on_guard(const Actor *monster) {
    return monster->mood == MOOD_HUNTING && !actor_is_idle(monster);
}

static bool is_covered(const Game *game, const Actor *monster) {
    for (MonsterSet set = game->floor.in_view; set;) {
        const Actor *bearer = crowd_take(&game->floor, &set);
        if (actor_is(bearer, TRAIT_COVERS) && bearer->is_shown && is_on_guard(bearer) &&
            point_distance(bearer->at, monster->at) == 1) {
            return true;
        }
    }
    return false;
}

int32_t harm_of_blow(const Game *game, const Actor *monster) {
    bool is_shielded =
        actor_is(monster, TRAIT_SHIELDED) ? is_on_guard(monster) : is_covered(game, monster);
    if (is_shielded) {
        return 0;
    }
    if (actor_is(monster, TRAIT_PLATED) && is_on_guard(monster)) {
        return 1;
    }
    bool is_ambush = harm_facts(game, monster) & FACT_UNAWARE;
    return after_shroud(game, monster, is_ambush ? AMBUSH_FACTOR * HERO_BLOW : HERO_BLOW);
}

static void split(Game *game, Actor *monster) {
    Actor *half = monster->health > 1 ? summon_near(game, monster->species, monster->at, 1) : NULL;
    if (half) {
        half->health = monster->health / 2;
        half->partner = monster->serial;
        monster->health -= half->health;
        game_say(game, SAY_SPLIT, monster, 0);
    }
}

void harm_land_blow(Game *game, Actor *monster) {
    int32_t amount = harm_of_blow(game, monster);
    uint32_t facts = harm_facts(game, monster);
    Actor before = *monster;
    if (!game_has_law(game, LAW_SILENT)) {
        sound_make(game, monster->at, BLOW_NOISE, monster);
    }
    if (amount == 0) {
        game_say(game, SAY_BLOCK, monster, 0);
        return;
    }
    harm_deal(game, monster, amount, (Cause){CAUSE_BLOW, .species = SPECIES_HERO});
    gift_answer(game, TRIGGER_BLOW, &before, facts);
    if (actor_is(monster, TRAIT_SPLITS) && !game->is_cut_short) {
        split(game, monster);
    }
}
