/* The tactician looks one turn ahead: what an action gains, less what it would then take. */
#include "rules1/attack.h"
#include "rules1/player.h"
#include "rules1/senses.h"
#include "support/rules1_bot.h"

#define PER_WOUND 30
#define PER_DAMAGE 7
#define PER_KILL 12
#define ADVANCING 4
#define PER_ITEM 55

typedef struct {
    const Game *game;
    const Creature **monsters;
    int32_t count;
    Action best;
    int32_t best_value;
} Choice;

static bool is_open(const Game *game, Point p) {
    return terrain_is_open(r1_senses_spot(game, p).terrain);
}

static bool can_step(const Game *game, Point from, Direction direction) {
    Point to = point_step(from, direction);
    return is_open(game, to) && is_open(game, (Point){to.x, from.y}) &&
           is_open(game, (Point){from.x, to.y});
}

static bool has_trait(const Game *game, const Creature *monster, Trait trait) {
    return game->rules->species[monster->species].traits & trait;
}

static int32_t threat_of(const Game *game, const Creature *monster, Point p) {
    Point cells[ATTACK_CELL_LIMIT];
    for (int32_t i = monster->attack ? r1_attack_cells(game, monster, cells) - 1 : -1; i >= 0;
         i--) {
        if (point_equal(cells[i], p)) {
            return game->rules->attacks[monster->attack].damage + (monster->attack == ATTACK_GAFF);
        }
    }
    bool is_ready = monster->mood == MOOD_HUNTING && !monster->attack && !monster->reel &&
                    !monster->rest && !monster->loot;
    return is_ready && point_distance(monster->at, p) == 1 &&
                   can_step(game, p, direction_towards(p, monster->at))
               ? game->rules->species[monster->species].blow
               : 0;
}

/* `stopped` has a bit for each monster that the action puts out of the turn. */
static void weigh(Choice *choice, Action action, int32_t gain, Point end, uint64_t stopped) {
    const Game *game = choice->game;
    int32_t wounds = r1_senses_ground_damage(game, end) *
                     (r1_senses_spot(game, end).terrain == TERRAIN_CHASM ? 3 : 1);
    for (int32_t i = 0; i < choice->count; i++) {
        wounds += i < 64 && stopped >> i & 1 ? 0 : threat_of(game, choice->monsters[i], end);
    }
    int32_t healing = action.kind == ACTION_USE && action.thing.id == ITEM_SALVE
                          ? game->rules->items[ITEM_SALVE].power
                          : 0;
    int32_t value =
        gain - PER_WOUND * wounds - (wounds >= game->player.health + healing ? 1000 : 0);
    if (value > choice->best_value && r1_game_check(game, action) == REFUSAL_NONE) {
        choice->best = action;
        choice->best_value = value;
    }
}

static int32_t worth_of_hurting(const Game *game, const Creature *monster, int32_t damage,
                                bool *dies) {
    *dies = damage >= monster->health && !has_trait(game, monster, TRAIT_VOLATILE);
    return has_trait(game, monster, TRAIT_VOLATILE)
               ? 2
               : PER_DAMAGE * int_min(damage, monster->health) + PER_KILL * *dies;
}

static int32_t shove_damage(const Game *game, const Creature *monster, Direction direction) {
    Point p = monster->at;
    for (int32_t i = 0;
         i < game->rules->shove_distance / (has_trait(game, monster, TRAIT_HEAVY) ? 2 : 1); i++) {
        if (!can_step(game, p, direction) || r1_senses_monster_at(game, point_step(p, direction))) {
            return game->rules->crash_damage + 1;
        }
        p = point_step(p, direction);
        if (terrain_is_harmful(r1_senses_spot(game, p).terrain)) {
            return r1_senses_spot(game, p).terrain == TERRAIN_CHASM
                       ? monster->health
                       : r1_senses_ground_damage(game, p);
        }
    }
    return 0;
}

static uint64_t monsters_within(const Choice *choice, Point centre, int32_t radius) {
    uint64_t set = 0;
    for (int32_t i = 0; i < int_min(choice->count, 64); i++) {
        const Creature *monster = choice->monsters[i];
        set |= (uint64_t)(point_distance(monster->at, centre) <= radius &&
                          monster->attack != ATTACK_BLAST && monster->mood == MOOD_HUNTING)
               << i;
    }
    return set;
}

static void weigh_against(Choice *choice, int32_t index) {
    const Game *game = choice->game;
    const Creature *monster = choice->monsters[index];
    Point here = game->player.at;
    int32_t distance = point_distance(monster->at, here);
    uint64_t bit = index < 64 ? UINT64_C(1) << index : 0;
    bool dies;
    if (distance == 1) {
        Direction direction = direction_towards(here, monster->at);
        int32_t gain = worth_of_hurting(game, monster, r1_player_blow(game, monster), &dies);
        weigh(choice, (Action){.kind = ACTION_MOVE, .direction = direction}, gain, here,
              dies ? bit : 0);
        int32_t damage = shove_damage(game, monster, direction);
        gain = worth_of_hurting(game, monster, damage, &dies) - 8;
        weigh(choice, action_of_move(MOVE_SHOVE, direction), gain, here,
              monster->attack == ATTACK_BLAST && damage ? 0 : bit);
    }
    Action throw = action_of_item(ITEM_KNIFE, monster->at);
    if (monster->mood == MOOD_HUNTING) {
        int32_t gain = worth_of_hurting(game, monster, game->rules->items[ITEM_KNIFE].power, &dies);
        weigh(choice, throw, gain - (game_has_upgrade(game, UPGRADE_JUGGLER) ? 14 : 45), here,
              dies ? bit : 0);
    }
    uint64_t crowd = monsters_within(choice, monster->at, 1);
    throw.thing.id = ITEM_POPPY;
    weigh(choice, throw, 22 * __builtin_popcountll(crowd) + monster->health - PER_ITEM, here,
          crowd);
    for (throw.thing.id = ITEM_FIREPOT; distance > 1 && throw.thing.id <= ITEM_CALTROPS;
         throw.thing.id += ITEM_CALTROPS - ITEM_FIREPOT) {
        weigh(choice, throw, 22 * __builtin_popcountll(crowd) + monster->health - PER_ITEM, here,
              0);
    }
}

static void weigh_moves(Choice *choice, Action advance) {
    const Game *game = choice->game;
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Point p = point_step(game->player.at, d);
        if (!r1_senses_monster_at(game, p)) {
            bool advances = advance.kind == ACTION_MOVE && advance.direction == d;
            bool nears =
                choice->count > 0 &&
                point_distance(p, choice->monsters[0]->at) <=
                    int_max(1, point_distance(game->player.at, choice->monsters[0]->at) - 1);
            weigh(choice, (Action){.kind = ACTION_MOVE, .direction = d},
                  advances ? ADVANCING
                  : nears  ? 1
                           : -1,
                  p, 0);
        }
        Point landing = p = game->player.at;
        for (int32_t i = 0; i < game->rules->dash_distance && can_step(game, p, d) &&
                            !r1_senses_monster_at(game, point_step(p, d));
             i++) {
            p = point_step(p, d);
            landing = terrain_is_safe(r1_senses_spot(game, p).terrain) ? p : landing;
        }
        weigh(choice, action_of_move(MOVE_DASH, d), -12, landing, 0);
    }
}

/* Stepping back from a foe that follows only puts the blow off, so it counts for less. */
static int32_t standing_bonus(const Choice *choice) {
    int32_t least = 0;
    for (int32_t i = 0; i < choice->count; i++) {
        const Creature *monster = choice->monsters[i];
        int32_t threat =
            monster->attack ? 0 : threat_of(choice->game, monster, choice->game->player.at);
        least =
            threat > 0 && !has_trait(choice->game, monster, TRAIT_SLOW) ? least + threat : least;
    }
    return int_min(least, 3) * PER_WOUND * 3 / 4;
}

Action r1_tactics_choose(const Game *game, const Creature **monsters, int32_t count,
                         Action advance) {
    Choice choice = {game, monsters, count, advance, INT32_MIN};
    Point here = game->player.at;
    int32_t lack = game->player.full_health - game->player.health;
    if (advance.kind == ACTION_DESCEND) {
        return advance;
    }
    if (game->candle < 10 && game->pack[ITEM_CANDLE] > 0) {
        return action_of_item(ITEM_CANDLE, (Point){0, 0});
    }
    if (count == 0 && (lack < 7 || game->pack[ITEM_SALVE] == 0) &&
        (r1_senses_marked_damage(game, point_step(here, advance.direction)) +
             r1_senses_marked_damage(game, here) ==
         0)) {
        bool is_fire =
            advance.kind == ACTION_MOVE &&
            r1_senses_spot(game, point_step(here, advance.direction)).terrain == TERRAIN_FIRE;
        return is_fire && r1_senses_ground_damage(game, here) == 0 ? (Action){.kind = ACTION_WAIT}
                                                                   : advance;
    }
    weigh_moves(&choice, advance);
    choice.best_value -= choice.best_value > INT32_MIN ? standing_bonus(&choice) : 0;
    weigh(&choice, (Action){.kind = ACTION_WAIT}, 0, here, 0);
    for (int32_t i = 0; i < count; i++) {
        weigh_against(&choice, i);
    }
    uint64_t near = monsters_within(&choice, here, game->rules->items[ITEM_HANDBELL].radius);
    weigh(&choice, action_of_item(ITEM_HANDBELL, (Point){0, 0}),
          12 * __builtin_popcountll(near) - PER_ITEM, here, near);
    weigh(&choice, action_of_item(ITEM_SALVE, (Point){0, 0}),
          lack < game->rules->items[ITEM_SALVE].power ? -200
          : game->player.health <= 4                  ? 60
          : count == 0                                ? 10
                                                      : -20,
          here, 0);
    return choice.best;
}
