#include "rules1/monster.h"

#include "rules1/attack.h"
#include "rules1/combat.h"
#include "rules1/movement.h"

#define FLIGHT_STEPS 2

static Item richest_item(const Game *game) {
    Item richest = ITEM_NONE;
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (game->pack[item] > game->pack[richest]) {
            richest = item;
        }
    }
    return richest;
}

Melee r1_monster_melee(const Game *game, const Creature *monster) {
    if (monster->loot || !r1_combat_in_reach(game, monster->at, game->player.at)) {
        return MELEE_NONE;
    }
    if (creature_has(game, monster, TRAIT_THIEF) && richest_item(game)) {
        return MELEE_STEAL;
    }
    return r1_combat_blow(game, monster) > 0 ? MELEE_STRIKE : MELEE_NONE;
}

static int32_t monster_blow(const Game *game, const Creature *monster) {
    return r1_combat_blow(game, monster) + (creature_has(game, monster, TRAIT_FLANKS) &&
                                            r1_movement_is_flanking(game, monster->at));
}

static void steal(Game *game, Creature *thief) {
    thief->loot = richest_item(game);
    game->pack[thief->loot]--;
    r1_combat_tell_of(game, thief, (News){.kind = NEWS_STEAL, .item = thief->loot});
}

static void flee(Game *game, Creature *thief) {
    if (r1_movement_back_off(game, thief) && ++thief->cooldown >= FLIGHT_STEPS) {
        thief->cooldown = 0;
        thief->rest = 1;
    }
}

static void hunt(Pursuit *pursuit, Creature *monster, bool sees) {
    Game *game = pursuit->game;
    int32_t distance = point_distance(monster->at, game->player.at);
    bool is_shy = creature_has(game, monster, TRAIT_SHY);
    if (is_shy && distance == 1 && !monster->gave_ground && r1_movement_back_off(game, monster)) {
        monster->gave_ground = true;
        return;
    }
    Attack attack = sees ? r1_attack_choose(game, monster) : ATTACK_NONE;
    Melee melee = r1_monster_melee(game, monster);
    if (attack) {
        r1_attack_announce(game, monster, attack);
    } else if (melee == MELEE_STEAL) {
        steal(game, monster);
    } else if (melee == MELEE_STRIKE) {
        r1_combat_hurt(
            game, &game->player,
            (Harm){HARM_BLOW, monster->species, ATTACK_NONE, monster_blow(game, monster)});
    } else if (is_shy && sees) {
        r1_movement_keep_distance(pursuit, monster, distance);
    } else if (!creature_has(game, monster, TRAIT_SLOW) || game->turn % 2 == 0) {
        r1_movement_approach(pursuit, monster);
    }
}

static void doze(Game *game, Creature *monster, bool sees, int32_t distance) {
    bool is_disturbed = sees && distance <= game->rules->stir_distance;
    monster->stir = is_disturbed ? monster->stir + 1 : int_min(monster->stir, 0);
    if (monster->stir >
        game->rules->species[monster->species].patience + game_bonus(game, UPGRADE_SLIPPERS)) {
        r1_combat_wake(game, monster);
    }
}

static void take_turn(Pursuit *pursuit, Creature *monster) {
    Game *game = pursuit->game;
    bool sees = sight_has(&game->sight, monster->at);
    int32_t distance = point_distance(monster->at, game->player.at);
    if (monster->attack) {
        r1_attack_land(game, monster);
    } else if (monster->reel > 0) {
        monster->reel--;
    } else if (monster->rest > 0) {
        monster->rest--;
    } else if (monster->mood == MOOD_ASLEEP) {
        doze(game, monster, sees, distance);
    } else if (monster->mood == MOOD_WANDERING) {
        if (sees && distance <= game->rules->notice_distance) {
            r1_combat_wake(game, monster);
            r1_combat_make_noise(game, monster->at);
        } else {
            r1_movement_wander(game, monster);
        }
    } else if (monster->loot) {
        flee(game, monster);
    } else {
        monster->cooldown -= monster->cooldown > 0;
        monster->stir = sees ? 0 : monster->stir + 1;
        if (monster->stir > game->rules->trail_turns &&
            !creature_has(game, monster, TRAIT_CONJURED)) {
            monster->mood = MOOD_WANDERING;
        } else {
            hunt(pursuit, monster, sees);
        }
    }
}

/* Announced attacks land first, on the board as the player left it, so the marks tell the truth. */
void r1_monsters_take_turns(Game *game) {
    Level *level = &game->level;
    Pursuit pursuit;
    pursuit.game = game;
    for (int32_t pass = 0; pass < 2; pass++) {
        r1_sight_update(&game->sight, level, game->player.at);
        pursuit.centre = game->player.at;
        for (FlowKind kind = 0; kind < FLOW_KINDS; kind++) {
            pursuit.flows[kind].ring_count = 0;
        }
        for (int32_t i = 0; i < level->monster_slots; i++) {
            Creature *monster = &level->monsters[i];
            bool is_due = pass == 0 ? monster->attack != ATTACK_NONE
                                    : point_distance(monster->at, pursuit.centre) <= FLOW_RADIUS;
            if (is_due && creature_is_alive(monster) && !monster->has_acted &&
                combat_player_can_fight(game)) {
                monster->has_acted = true;
                take_turn(&pursuit, monster);
            }
        }
    }
    for (int32_t i = 0; i < level->monster_slots; i++) {
        level->monsters[i].has_acted = false;
    }
}
