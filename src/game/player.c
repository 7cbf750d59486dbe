#include "game/player.h"

#include "game/combat.h"

static bool is_off_guard(const Creature *monster) {
    return monster->reel > 0 || monster->rest > 0;
}

static bool is_shielded(const Game *game, const Creature *monster) {
    return creature_has(game, monster, TRAIT_SHIELDED) && monster->mood != MOOD_ASLEEP &&
           !is_off_guard(monster);
}

int32_t player_blow(const Game *game, const Creature *monster) {
    int32_t blow = combat_blow(game, &game->player) +
                   (game->poised ? game_bonus(game, UPGRADE_POISE) : 0) +
                   (is_off_guard(monster) ? game_bonus(game, UPGRADE_RIPOSTE) : 0);
    return is_shielded(game, monster)     ? 0
           : monster->mood == MOOD_ASLEEP ? blow * game->rules->sleeper_factor
                                          : blow;
}

static void split(Game *game, Creature *monster) {
    Creature *half =
        monster->health > 1 ? combat_summon(game, monster->species, monster->at) : NULL;
    if (half) {
        half->health = half->full_health = monster->health / 2;
        monster->health = monster->full_health = monster->health - half->health;
        combat_tell_of(game, monster, (Event){.kind = EVENT_SPLIT});
    }
}

static void strike(Game *game, Creature *monster, int32_t amount) {
    if (is_shielded(game, monster)) {
        combat_tell_of(game, monster, (Event){.kind = EVENT_BLOCK});
        combat_wake(game, monster);
        return;
    }
    bool was_asleep = monster->mood == MOOD_ASLEEP;
    combat_hurt(game, monster, (Harm){HARM_BLOW, SPECIES_PLAYER, ATTACK_NONE, amount});
    if (creature_has(game, monster, TRAIT_SPLITS)) {
        split(game, monster);
    }
    if (was_asleep && game_has_upgrade(game, UPGRADE_HEART)) {
        combat_heal(game, 1);
    }
}

static Creature *monster_towards(Game *game, Direction direction) {
    return level_can_step(&game->level, game->player.at, direction)
               ? level_monster_at(&game->level, point_step(game->player.at, direction))
               : NULL;
}

static void strike_towards(Game *game, Direction direction) {
    bool sweeps = game_has_upgrade(game, UPGRADE_SWEEP);
    Creature *targets[] = {monster_towards(game, direction),
                           sweeps ? monster_towards(game, direction_turn(direction, -1)) : NULL,
                           sweeps ? monster_towards(game, direction_turn(direction, 1)) : NULL};
    for (int32_t i = 0; i < 3; i++) {
        if (targets[i] && creature_is_alive(targets[i])) {
            strike(game, targets[i], player_blow(game, targets[i]));
        }
    }
    if (!game_has_upgrade(game, UPGRADE_SLIPPERS)) {
        combat_make_noise(game, game->player.at);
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

void player_move(Game *game, Direction direction) {
    if (monster_towards(game, direction)) {
        strike_towards(game, direction);
        return;
    }
    Point from = game->player.at;
    combat_move(game, &game->player, point_step(from, direction));
    if (combat_player_can_fight(game) && game_has_upgrade(game, UPGRADE_SKIRMISH)) {
        skirmish(game, from);
    }
    const Creature *ahead = monster_towards(game, direction);
    if (combat_player_can_fight(game) && game_has_upgrade(game, UPGRADE_LUNGE) && ahead &&
        game_sees(game, ahead->at)) {
        strike_towards(game, direction);
    }
}

Refusal player_check_shove(const Game *game, Direction direction) {
    if (game->shove_wait > 0) {
        return REFUSAL_SHOVE_NOT_READY;
    }
    if (!level_has(&game->level, MASK_OCCUPIED, point_step(game->player.at, direction))) {
        return REFUSAL_NO_MONSTER;
    }
    return level_can_step(&game->level, game->player.at, direction) ? REFUSAL_NONE : REFUSAL_CORNER;
}

void player_shove(Game *game, Direction direction) {
    const Rules *rules = game->rules;
    game->shove_wait = rules->shove_cooldown + 1;
    for (int32_t turn = 0; turn < (game_has_upgrade(game, UPGRADE_WHIRL) ? DIR_COUNT : 1); turn++) {
        Direction way = direction_turn(direction, turn);
        Creature *monster = monster_towards(game, way);
        if (monster) {
            int32_t distance =
                rules->shove_distance / (creature_has(game, monster, TRAIT_HEAVY) ? 2 : 1);
            combat_tell_of(game, monster, (Event){.kind = EVENT_SHOVE});
            combat_stun(monster, 1);
            combat_push(game, monster, way, distance + game_has_upgrade(game, UPGRADE_RAM),
                        rules->crash_damage + game_bonus(game, UPGRADE_RAM));
        }
    }
}

/* The farthest safe cell within the leap; the player's own if there is none. */
static Point dash_landing(const Game *game, Direction direction) {
    Point landing = game->player.at;
    Point p = landing;
    for (int32_t i = 0;
         i < game->rules->dash_distance && level_can_step(&game->level, p, direction); i++) {
        p = point_step(p, direction);
        if (!combat_is_free(game, p) && !game_has_upgrade(game, UPGRADE_VAULT)) {
            break;
        }
        landing = combat_is_free(game, p) && level_has(&game->level, MASK_SAFE, p) ? p : landing;
    }
    return landing;
}

Refusal player_check_dash(const Game *game, Direction direction) {
    if (game->dash_wait > 0) {
        return REFUSAL_DASH_NOT_READY;
    }
    return point_equal(dash_landing(game, direction), game->player.at) ? REFUSAL_NO_ROOM
                                                                       : REFUSAL_NONE;
}

void player_dash(Game *game, Direction direction) {
    Point from = game->player.at;
    Point landing = dash_landing(game, direction);
    game->dash_wait = game->rules->dash_cooldown + 1 - game_bonus(game, UPGRADE_VAULT);
    combat_move(game, &game->player, landing);
    for (; game_has_upgrade(game, UPGRADE_SALAMANDER) && !point_equal(from, landing);
         from = point_step(from, direction)) {
        fire_light(game, from);
    }
    for (Direction d = DIR_N; game_has_upgrade(game, UPGRADE_THUNDER) && d < DIR_COUNT; d++) {
        Creature *monster = monster_towards(game, d);
        if (monster) {
            combat_stun(monster, game_bonus(game, UPGRADE_THUNDER));
        }
    }
}

void player_gain(Game *game, Upgrade upgrade) {
    game->upgrades |= 1U << upgrade;
    combat_tell(game, (Event){.kind = EVENT_UPGRADE, .upgrade = upgrade});
    if (upgrade == UPGRADE_HEART) {
        game->player.full_health += game_bonus(game, upgrade);
        game->player.health += game_bonus(game, upgrade);
    } else if (upgrade == UPGRADE_JUGGLER) {
        game->pack[ITEM_KNIFE] += game_bonus(game, upgrade);
    }
}
