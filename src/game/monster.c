#include "game/monster.h"

#include "game/attack.h"
#include "game/combat.h"
#include "game/flow.h"

/* How much longer a way round other monsters may be before queueing is better. */
#define DETOUR 6
#define FLIGHT_STEPS 2
#define SHY_DISTANCE 3

typedef struct {
    Game *game;
    Point centre; /* of the flows */
    Flow flows[FLOW_KINDS];
} Round;

static Flow *flow_of(Round *round, FlowKind kind) {
    Flow *flow = &round->flows[kind];
    if (flow->ring_count == 0) {
        flow_begin(flow, kind, &round->game->level, round->centre);
    }
    return flow;
}

/* A bit for each direction in which it can step onto ground of that mask. */
static uint32_t open_steps(const Game *game, const Creature *monster, Mask ground) {
    const Level *level = &game->level;
    uint32_t open = 0;
    uint32_t steps = 0;
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Point p = point_step(monster->at, d);
        const Region *region = level_region(level, region_index(p));
        if (region) {
            Point inner = point_sub(p, region->corner);
            uint32_t good =
                region->masks[ground][inner.y] & ~(uint32_t)region->masks[MASK_OCCUPIED][inner.y];
            open |= (uint32_t)(region->masks[MASK_OPEN][inner.y] >> inner.x & 1) << d;
            steps |= (uint32_t)(good >> inner.x & !point_equal(p, game->player.at)) << d;
        }
        if (creature_has(game, monster, TRAIT_GUARDIAN) && level->guarded &&
            point_distance(p, level->goal) > game->rules->guardian_leash) {
            steps &= ~(1U << d);
        }
    }
    const uint32_t straight = 0x55;
    return steps & (straight | (open << 1 & (open >> 1 | open << 7)));
}

static bool is_in_line(Point a, Point b) {
    Point apart = point_sub(a, b);
    return apart.x == 0 || apart.y == 0 || int_abs(apart.x) == int_abs(apart.y);
}

static bool is_flanking(const Game *game, Point at) {
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Point beside = point_step(game->player.at, d);
        Point from_us = point_sub(at, game->player.at);
        Point from_them = point_sub(beside, game->player.at);
        if (from_us.x * from_them.x + from_us.y * from_them.y < 0 &&
            level_has(&game->level, MASK_OCCUPIED, beside)) {
            return true;
        }
    }
    return false;
}

/* Higher is better, among steps that are as good by distance. */
static int32_t appeal(const Game *game, const Creature *monster, Point to) {
    Point apart = point_sub(to, game->player.at);
    Attack attack = game->rules->species[monster->species].attacks[0];
    bool lines_up =
        game->rules->attacks[attack].shape == SHAPE_LINE && is_in_line(to, game->player.at);
    bool flanks = creature_has(game, monster, TRAIT_FLANKS) && is_flanking(game, to);
    return 1000 * (lines_up || flanks) - apart.x * apart.x - apart.y * apart.y;
}

static bool take_best_step(Game *game, Creature *monster, uint32_t steps) {
    int32_t best = INT32_MIN;
    Point to = monster->at;
    for (uint32_t left = steps; left; left &= left - 1) {
        Point p = point_step(monster->at, (Direction)__builtin_ctz(left));
        int32_t value = left == steps && !(left & (left - 1)) ? 0 : appeal(game, monster, p);
        to = value > best ? p : to;
        best = int_max(best, value);
    }
    if (steps) {
        combat_move(game, monster, to);
    }
    return steps != 0;
}

static uint32_t steps_onto_spikes(const Game *game, const Creature *monster) {
    uint32_t steps = open_steps(game, monster, MASK_OPEN);
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        steps &=
            ~((uint32_t)(level_terrain(&game->level, point_step(monster->at, d)) != TERRAIN_SPIKES)
              << d);
    }
    return steps;
}

static void approach(Round *round, Creature *monster) {
    Game *game = round->game;
    uint32_t steps = open_steps(game, monster, MASK_SAFE);
    int32_t distance = point_distance(monster->at, round->centre);
    uint32_t best =
        flow_best_steps(flow_of(round, FLOW_ROUND_ALL), monster->at, steps, distance + DETOUR);
    if (!best) {
        int32_t own = flow_distance(flow_of(round, FLOW_ROUND_HAZARDS), monster->at, FLOW_RINGS);
        FlowKind kind = own == INT32_MAX ? FLOW_STRAIGHT : FLOW_ROUND_HAZARDS;
        if (kind == FLOW_STRAIGHT) {
            own = flow_distance(flow_of(round, kind), monster->at, FLOW_RINGS);
            steps |= steps_onto_spikes(game, monster);
        }
        bool must_move = !level_has(&game->level, MASK_SAFE, monster->at);
        best = flow_best_steps(flow_of(round, kind), monster->at, steps,
                               must_move ? FLOW_RINGS : own - 1);
    }
    take_best_step(game, monster, best);
}

/* Of its steps, those that end at least that far from the player, and in line with them if asked.
 */
static uint32_t steps_away(const Game *game, const Creature *monster, int32_t distance,
                           bool in_line) {
    uint32_t steps = open_steps(game, monster, MASK_SAFE);
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Point p = point_step(monster->at, d);
        if (point_distance(p, game->player.at) < distance ||
            (in_line && !(is_in_line(p, game->player.at) && sight_has(&game->sight, p)))) {
            steps &= ~(1U << d);
        }
    }
    return steps;
}

static bool back_off(Game *game, Creature *monster) {
    int32_t distance = point_distance(monster->at, game->player.at);
    return take_best_step(game, monster, steps_away(game, monster, distance + 1, false));
}

static void wander(Game *game, Creature *monster) {
    uint32_t steps = open_steps(game, monster, MASK_SAFE);
    if (game->turn % 2 == 0 || creature_has(game, monster, TRAIT_GUARDIAN)) {
        return;
    }
    if (!(steps >> monster->heading & 1) || rng_percent(&game->rng, 15)) {
        monster->heading = (Direction)rng_below(&game->rng, DIR_COUNT);
    }
    take_best_step(game, monster, steps & 1U << monster->heading);
}

static Item richest_item(const Game *game) {
    Item richest = ITEM_NONE;
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        richest = game->pack[item] > game->pack[richest] ? item : richest;
    }
    return richest;
}

Melee monster_melee(const Game *game, const Creature *monster) {
    if (monster->loot || !combat_in_reach(game, monster->at, game->player.at)) {
        return MELEE_NONE;
    }
    if (creature_has(game, monster, TRAIT_THIEF) && richest_item(game)) {
        return MELEE_STEAL;
    }
    return combat_blow(game, monster) > 0 ? MELEE_STRIKE : MELEE_NONE;
}

int32_t monster_blow(const Game *game, const Creature *monster) {
    return combat_blow(game, monster) +
           (creature_has(game, monster, TRAIT_FLANKS) && is_flanking(game, monster->at));
}

static void steal(Game *game, Creature *thief) {
    thief->loot = richest_item(game);
    game->pack[thief->loot]--;
    combat_tell_of(game, thief, (Event){.kind = EVENT_STEAL, .item = thief->loot});
}

static void flee(Game *game, Creature *thief) {
    if (back_off(game, thief) && ++thief->cooldown > FLIGHT_STEPS - 1) {
        thief->cooldown = 0;
        thief->rest = 1;
    }
}

/* In sight and in range, a shy monster looks for a shot and comes no nearer. */
static void keep_distance(Round *round, Creature *monster, int32_t distance) {
    Game *game = round->game;
    const AttackRule *rule =
        &game->rules->attacks[game->rules->species[monster->species].attacks[0]];
    bool lines_up = rule->shape == SHAPE_LINE;
    if (lines_up &&
        take_best_step(game, monster,
                       steps_away(game, monster, int_min(distance, SHY_DISTANCE), true))) {
        return;
    }
    if (lines_up || distance > rule->far || !level_has(&game->level, MASK_SAFE, monster->at)) {
        approach(round, monster);
    }
}

static void hunt(Round *round, Creature *monster, bool sees) {
    Game *game = round->game;
    int32_t distance = point_distance(monster->at, game->player.at);
    bool is_shy = creature_has(game, monster, TRAIT_SHY);
    if (is_shy && distance == 1 && !monster->gave_ground && back_off(game, monster)) {
        monster->gave_ground = true;
        return;
    }
    Attack attack = sees ? attack_choose(game, monster) : ATTACK_NONE;
    Melee melee = monster_melee(game, monster);
    if (attack) {
        attack_announce(game, monster, attack);
    } else if (melee == MELEE_STEAL) {
        steal(game, monster);
    } else if (melee == MELEE_STRIKE) {
        combat_hurt(game, &game->player,
                    (Harm){HARM_BLOW, monster->species, ATTACK_NONE, monster_blow(game, monster)});
    } else if (is_shy && sees) {
        keep_distance(round, monster, distance);
    } else if (!creature_has(game, monster, TRAIT_SLOW) || game->turn % 2 == 0) {
        approach(round, monster);
    }
}

static void doze(Game *game, Creature *monster, bool sees, int32_t distance) {
    bool is_disturbed = sees && distance <= game->rules->stir_distance;
    monster->stir = is_disturbed ? monster->stir + 1 : int_min(monster->stir, 0);
    if (monster->stir >
        game->rules->species[monster->species].patience + game_bonus(game, UPGRADE_SLIPPERS)) {
        combat_wake(game, monster);
    }
}

static void take_turn(Round *round, Creature *monster) {
    Game *game = round->game;
    bool sees = sight_has(&game->sight, monster->at);
    int32_t distance = point_distance(monster->at, game->player.at);
    if (monster->attack) {
        attack_land(game, monster);
    } else if (monster->reel > 0) {
        monster->reel--;
    } else if (monster->rest > 0) {
        monster->rest--;
    } else if (monster->mood == MOOD_ASLEEP) {
        doze(game, monster, sees, distance);
    } else if (monster->mood == MOOD_WANDERING) {
        if (sees && distance <= game->rules->notice_distance) {
            combat_wake(game, monster);
            combat_make_noise(game, monster->at);
        } else {
            wander(game, monster);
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
            hunt(round, monster, sees);
        }
    }
}

static bool is_player_here(const Game *game) {
    return game->status == GAME_PLAYING &&
           level_terrain(&game->level, game->player.at) != TERRAIN_CHASM;
}

/* Announced attacks land first, on the board as the player left it, so the marks tell the truth. */
void monsters_take_turns(Game *game) {
    Level *level = &game->level;
    Round round;
    round.game = game;
    for (int32_t pass = 0; pass < 2; pass++) {
        sight_update(&game->sight, level, game->player.at);
        round.centre = game->player.at;
        for (FlowKind kind = 0; kind < FLOW_KINDS; kind++) {
            round.flows[kind].ring_count = 0;
        }
        for (int32_t i = 0; i < level->monster_slots; i++) {
            Creature *monster = &level->monsters[i];
            bool is_due = pass == 0 ? monster->attack != ATTACK_NONE
                                    : point_distance(monster->at, round.centre) <= FLOW_RADIUS;
            if (is_due && creature_is_alive(monster) && !monster->has_acted &&
                is_player_here(game)) {
                monster->has_acted = true;
                take_turn(&round, monster);
            }
        }
    }
    for (int32_t i = 0; i < level->monster_slots; i++) {
        level->monsters[i].has_acted = false;
    }
}
