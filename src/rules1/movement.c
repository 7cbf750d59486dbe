#include "rules1/movement.h"

#include "rules1/combat.h"

/* How much longer a way round other monsters may be before queueing is better. */
#define DETOUR 6
#define SHY_DISTANCE 3

static Flow *flow_of(Pursuit *pursuit, FlowKind kind) {
    Flow *flow = &pursuit->flows[kind];
    if (flow->ring_count == 0) {
        r1_flow_begin(flow, kind, &pursuit->game->level, pursuit->centre);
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

bool r1_movement_is_flanking(const Game *game, Point at) {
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
    bool flanks = creature_has(game, monster, TRAIT_FLANKS) && r1_movement_is_flanking(game, to);
    return 1000 * (lines_up || flanks) - apart.x * apart.x - apart.y * apart.y;
}

static bool take_best_step(Game *game, Creature *monster, uint32_t steps) {
    bool has_choice = steps & (steps - 1);
    int32_t best = INT32_MIN;
    Point to = monster->at;
    for (uint32_t left = steps; left; left &= left - 1) {
        Point p = point_step(monster->at, (Direction)__builtin_ctz(left));
        int32_t value = has_choice ? appeal(game, monster, p) : 0;
        if (value > best) {
            best = value;
            to = p;
        }
    }
    if (steps) {
        r1_combat_move(game, monster, to);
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

void r1_movement_approach(Pursuit *pursuit, Creature *monster) {
    Game *game = pursuit->game;
    uint32_t steps = open_steps(game, monster, MASK_SAFE);
    int32_t distance = point_distance(monster->at, pursuit->centre);
    uint32_t best =
        r1_flow_best_steps(flow_of(pursuit, FLOW_ROUND_ALL), monster->at, steps, distance + DETOUR);
    if (!best) {
        int32_t own =
            r1_flow_distance(flow_of(pursuit, FLOW_ROUND_HAZARDS), monster->at, FLOW_RINGS);
        FlowKind kind = own == INT32_MAX ? FLOW_STRAIGHT : FLOW_ROUND_HAZARDS;
        if (kind == FLOW_STRAIGHT) {
            own = r1_flow_distance(flow_of(pursuit, kind), monster->at, FLOW_RINGS);
            steps |= steps_onto_spikes(game, monster);
        }
        bool must_move = !level_has(&game->level, MASK_SAFE, monster->at);
        best = r1_flow_best_steps(flow_of(pursuit, kind), monster->at, steps,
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

bool r1_movement_back_off(Game *game, Creature *monster) {
    int32_t distance = point_distance(monster->at, game->player.at);
    return take_best_step(game, monster, steps_away(game, monster, distance + 1, false));
}

void r1_movement_wander(Game *game, Creature *monster) {
    if (game->turn % 2 == 0 || creature_has(game, monster, TRAIT_GUARDIAN)) {
        return;
    }
    uint32_t steps = open_steps(game, monster, MASK_SAFE);
    if (!(steps >> monster->heading & 1) || rng_percent(&game->rng, 15)) {
        monster->heading = (Direction)rng_below(&game->rng, DIR_COUNT);
    }
    take_best_step(game, monster, steps & 1U << monster->heading);
}

void r1_movement_keep_distance(Pursuit *pursuit, Creature *monster, int32_t distance) {
    Game *game = pursuit->game;
    const AttackRule *rule =
        &game->rules->attacks[game->rules->species[monster->species].attacks[0]];
    bool lines_up = rule->shape == SHAPE_LINE;
    if (lines_up &&
        take_best_step(game, monster,
                       steps_away(game, monster, int_min(distance, SHY_DISTANCE), true))) {
        return;
    }
    if (lines_up || distance > rule->far || !level_has(&game->level, MASK_SAFE, monster->at)) {
        r1_movement_approach(pursuit, monster);
    }
}
