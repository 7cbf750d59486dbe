#include "rules1/player.h"

#include "rules1/combat.h"
#include "rules1/fire.h"

static bool is_off_guard(const Creature *monster) {
    return monster->reel > 0 || monster->rest > 0;
}

static bool is_shielded(const Game *game, const Creature *monster) {
    return creature_has(game, monster, TRAIT_SHIELDED) && monster->mood != MOOD_ASLEEP &&
           !is_off_guard(monster);
}

int32_t r1_player_blow(const Game *game, const Creature *monster) {
    int32_t blow = r1_combat_blow(game, &game->player) +
                   (game->poised ? game_bonus(game, UPGRADE_POISE) : 0) +
                   (is_off_guard(monster) ? game_bonus(game, UPGRADE_RIPOSTE) : 0);
    if (is_shielded(game, monster)) {
        return 0;
    }
    return monster->mood == MOOD_ASLEEP ? blow * game->rules->sleeper_factor : blow;
}

static void split(Game *game, Creature *monster) {
    Creature *half =
        monster->health > 1 ? r1_combat_summon(game, monster->species, monster->at) : NULL;
    if (half) {
        half->health = half->full_health = monster->health / 2;
        monster->health = monster->full_health = monster->health - half->health;
        r1_combat_tell_of(game, monster, (News){.kind = NEWS_SPLIT});
    }
}

static void strike(Game *game, Creature *monster, int32_t amount) {
    if (is_shielded(game, monster)) {
        r1_combat_tell_of(game, monster, (News){.kind = NEWS_BLOCK});
        r1_combat_wake(game, monster);
        return;
    }
    bool was_asleep = monster->mood == MOOD_ASLEEP;
    r1_combat_hurt(game, monster, (Harm){HARM_BLOW, SPECIES_PLAYER, ATTACK_NONE, amount});
    if (creature_has(game, monster, TRAIT_SPLITS)) {
        split(game, monster);
    }
    if (was_asleep && game_has_upgrade(game, UPGRADE_HEART)) {
        r1_combat_heal(game, 1);
    }
}

static Creature *monster_towards(Game *game, Direction direction) {
    return r1_level_can_step(&game->level, game->player.at, direction)
               ? r1_level_monster_at(&game->level, point_step(game->player.at, direction))
               : NULL;
}

static void strike_towards(Game *game, Direction direction) {
    bool sweeps = game_has_upgrade(game, UPGRADE_SWEEP);
    Creature *targets[] = {monster_towards(game, direction),
                           sweeps ? monster_towards(game, direction_turn(direction, -1)) : NULL,
                           sweeps ? monster_towards(game, direction_turn(direction, 1)) : NULL};
    for (int32_t i = 0; i < 3; i++) {
        if (targets[i] && creature_is_alive(targets[i])) {
            strike(game, targets[i], r1_player_blow(game, targets[i]));
        }
    }
    if (!game_has_upgrade(game, UPGRADE_SLIPPERS)) {
        r1_combat_make_noise(game, game->player.at);
    }
}

/* Sleepers are left for a proper blow. */
static void skirmish(Game *game, Point from) {
    Creature *passed[DIR_COUNT];
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        passed[d] = monster_towards(game, d);
    }
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        if (passed[d] && creature_is_alive(passed[d]) && passed[d]->mood != MOOD_ASLEEP &&
            point_distance(passed[d]->at, from) == 1) {
            strike(game, passed[d], game_bonus(game, UPGRADE_SKIRMISH));
        }
    }
}

void r1_player_move(Game *game, Direction direction) {
    if (monster_towards(game, direction)) {
        strike_towards(game, direction);
        return;
    }
    Point from = game->player.at;
    r1_combat_move(game, &game->player, point_step(from, direction));
    if (combat_player_can_fight(game) && game_has_upgrade(game, UPGRADE_SKIRMISH)) {
        skirmish(game, from);
    }
    const Creature *ahead = monster_towards(game, direction);
    if (combat_player_can_fight(game) && game_has_upgrade(game, UPGRADE_LUNGE) && ahead &&
        game_sees(game, ahead->at)) {
        strike_towards(game, direction);
    }
}

Refusal r1_player_check_shove(const Game *game, Direction direction) {
    if (game->shove_wait > 0) {
        return REFUSAL_SHOVE_NOT_READY;
    }
    if (!level_has(&game->level, MASK_OCCUPIED, point_step(game->player.at, direction))) {
        return REFUSAL_NO_MONSTER;
    }
    return r1_level_can_step(&game->level, game->player.at, direction) ? REFUSAL_NONE
                                                                       : REFUSAL_CORNER;
}

void r1_player_shove(Game *game, Direction direction) {
    const Rules *rules = game->rules;
    game->shove_wait = rules->shove_cooldown + 1;
    for (int32_t turn = 0; turn < (game_has_upgrade(game, UPGRADE_WHIRL) ? DIR_COUNT : 1); turn++) {
        Direction way = direction_turn(direction, turn);
        Creature *monster = monster_towards(game, way);
        if (monster) {
            int32_t distance =
                rules->shove_distance / (creature_has(game, monster, TRAIT_HEAVY) ? 2 : 1);
            r1_combat_tell_of(game, monster, (News){.kind = NEWS_SHOVE});
            r1_combat_stun(monster, 1);
            r1_combat_push(game, monster, way, distance + game_has_upgrade(game, UPGRADE_RAM),
                           rules->crash_damage + game_bonus(game, UPGRADE_RAM));
        }
    }
}

/* The farthest safe cell within the leap; the player's own if there is none. */
static Point dash_landing(const Game *game, Direction direction) {
    Point landing = game->player.at;
    Point p = landing;
    for (int32_t i = 0;
         i < game->rules->dash_distance && r1_level_can_step(&game->level, p, direction); i++) {
        p = point_step(p, direction);
        if (!r1_combat_is_free(game, p) && !game_has_upgrade(game, UPGRADE_VAULT)) {
            break;
        }
        if (r1_combat_is_free(game, p) && level_has(&game->level, MASK_SAFE, p)) {
            landing = p;
        }
    }
    return landing;
}

Refusal r1_player_check_dash(const Game *game, Direction direction) {
    if (game->dash_wait > 0) {
        return REFUSAL_DASH_NOT_READY;
    }
    return point_equal(dash_landing(game, direction), game->player.at) ? REFUSAL_NO_ROOM
                                                                       : REFUSAL_NONE;
}

static void stun_neighbours(Game *game, int32_t turns) {
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Creature *monster = monster_towards(game, d);
        if (monster) {
            r1_combat_stun(monster, turns);
        }
    }
}

void r1_player_dash(Game *game, Direction direction) {
    Point from = game->player.at;
    Point landing = dash_landing(game, direction);
    game->dash_wait = game->rules->dash_cooldown + 1 - game_bonus(game, UPGRADE_VAULT);
    r1_combat_move(game, &game->player, landing);
    if (game_has_upgrade(game, UPGRADE_SALAMANDER)) {
        for (Point p = from; !point_equal(p, landing); p = point_step(p, direction)) {
            r1_fire_light(game, p);
        }
    }
    if (game_has_upgrade(game, UPGRADE_THUNDER)) {
        stun_neighbours(game, game_bonus(game, UPGRADE_THUNDER));
    }
}

void r1_player_gain(Game *game, Upgrade upgrade) {
    game->upgrades |= 1U << upgrade;
    r1_combat_tell(game, (News){.kind = NEWS_UPGRADE, .upgrade = upgrade});
    if (upgrade == UPGRADE_HEART) {
        game->player.full_health += game_bonus(game, upgrade);
        game->player.health += game_bonus(game, upgrade);
    } else if (upgrade == UPGRADE_JUGGLER) {
        game->pack[ITEM_KNIFE] += game_bonus(game, upgrade);
    }
}
