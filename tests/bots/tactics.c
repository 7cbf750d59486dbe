#include "bots/tactics.h"

#include "bots/taste.h"
#include "rules2/check.h"
#include "rules2/legal.h"
#include "rules2/strike.h"
#include "rules2/turn.h"

#define BEAM 4
#define LOST (-100000)
/* More than whatever a new phase brings with it, or the last blow would be put off for ever. */
#define PHASE_MENACE 300

typedef struct {
    Action action; /* the first */
    int32_t worth;
    Game game;
} Future;

static int32_t health_worth(int32_t health) {
    return HEALTH_WORTH * (health + int_min(health, 5) / 2 + int_min(health, 2));
}

static int32_t menace_of_health(const SpeciesRule *rule) {
    return 5 + 5 * int_max(rule->blow, 1);
}

/* About what it will cost to be rid of it. */
static int32_t menace(const Game *game, const Actor *monster, bool is_patient) {
    const SpeciesRule *rule = actor_rule(monster);
    int32_t cost = 15 + monster->health * menace_of_health(rule) + rule->thirst;
    for (Species next = rule->becomes; next; next = species_rules[next].becomes) {
        cost += PHASE_MENACE + species_rules[next].health * menace_of_health(&species_rules[next]);
    }
    if (rule->traits & TRAIT_VOLATILE) {
        return 30;
    }
    if (is_patient && monster->mood != MOOD_HUNTING && !(rule->traits & TRAIT_GUARDIAN)) {
        return cost * (monster->mood == MOOD_ASLEEP ? 6 : 7) / 10;
    }
    if ((rule->traits & TRAIT_SHROUDED) && !plane_has(&game->floor.glow, monster->at)) {
        cost += 60;
    }
    cost -= 8 * int_min(int_max(monster->stagger, monster->rest), 2);
    return plane_has(&game->floor.flame, monster->at) && !(rule->traits & TRAIT_BURNS) ? cost - 8
                                                                                       : cost;
}

/* The least that the hero can take next turn by stepping or standing. */
static int32_t least_harm(const Game *game, int32_t danger) {
    int32_t least = danger;
    for (Direction direction = DIR_N; direction < DIR_COUNT && least > 0; direction++) {
        Point p = point_step(game->hero.at, direction);
        if (floor_can_step(&game->floor, game->hero.at, direction) &&
            floor_is_free(&game->floor, p)) {
            least = int_min(least, strike_mark(game, p).damage);
        }
    }
    return least;
}

static int32_t candle_worth(const Bot *bot, const Game *game) {
    int32_t worth = 2 * game->wax + 2 * int_min(game->wax, 150) - game->gloom * game->gloom / 3 -
                    500 * game->hushes;
    bool sees = game->is_candle_lit || plane_has(&game->floor.glow, game->hero.at) ||
                game_has_law(game, LAW_NIGHT_EYES);
    return worth + (sees && !bot->style.stays_dark ? 30 : 0);
}

static int32_t worth_of(const Bot *bot, const Game *game) {
    if (game->status == GAME_DEAD) {
        return LOST;
    }
    int32_t danger = strike_danger(game);
    int32_t least = least_harm(game, danger);
    int32_t worth = health_worth(game->hero.health) + candle_worth(bot, game) - 22 * danger -
                    55 * least - (least >= game->hero.health ? 1500 : 0);
    /* The longer nothing is gained, the more it will pay for a kill. */
    int32_t zeal = 20 + int_min(bot->impatience, 150);
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        worth -= menace(game, &game->floor.monsters[i], bot->impatience < 8) * zeal / 20;
    }
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        worth += taste_item(game->pack[slot]);
    }
    worth -= 5 * (game->move_waits[0] + game->move_waits[1]);
    int32_t way = int_min(field_cost(&bot->field, game->hero.at),
                          field_cost(&bot->field, bot->mind.game.hero.at) + 8);
    return worth - way * (6 + int_min(bot->impatience, 250));
}

static bool is_worth_trying(const Game *game, Action action) {
    Point ahead = point_step(game->hero.at, action.direction);
    switch (action.kind) {
    case ACTION_MOVE:
        return floor_ground(&game->floor, ahead) != GROUND_CHASM ||
               plane_has(&game->floor.occupied, ahead);
    case ACTION_WAIT:
    case ACTION_HERO_MOVE:
    case ACTION_USE:
    case ACTION_LIGHT:
        return true;
    default:
        return false;
    }
}

static bool play(const Game *from, Action action, Game *to) {
    if (!is_worth_trying(from, action) || check_action(from, action)) {
        return false;
    }
    game_copy_near(to, from);
    turn_take(to, action);
    return true;
}

/* The second turn leaves the pack alone, and leaps only out of danger. */
static int32_t best_sequel(const Bot *bot, const Game *game) {
    static _Thread_local Game next;
    Action actions[LEGAL_ACTION_LIMIT];
    int32_t count = legal_actions(game, actions);
    bool is_safe = strike_danger(game) == 0;
    int32_t best = game->status == GAME_WON ? worth_of(bot, game) : LOST;
    for (int32_t i = 0; i < count; i++) {
        Action action = actions[i];
        bool leaps =
            action.kind == ACTION_HERO_MOVE && move_rules[action.thing.id].seeks == SEEKS_ROOM;
        if (action.kind != ACTION_USE && !(leaps && is_safe) && play(game, action, &next)) {
            best = int_max(best, worth_of(bot, &next));
        }
    }
    return best;
}

static int32_t search(const Bot *bot, const Game *game, const Action *actions, int32_t action_count,
                      Action *chosen) {
    static _Thread_local Future futures[BEAM + 1];
    Future *beam[BEAM + 1];
    int32_t count = 0;
    for (int32_t i = 0; i <= BEAM; i++) {
        beam[i] = &futures[i];
    }
    for (int32_t i = 0; i < action_count; i++) {
        Future *future = beam[count];
        if (!play(game, actions[i], &future->game)) {
            continue;
        }
        future->action = actions[i];
        future->worth = worth_of(bot, &future->game);
        int32_t place = count;
        for (; place > 0 && beam[place - 1]->worth < future->worth; place--) {
            beam[place] = beam[place - 1];
        }
        beam[place] = future;
        count = int_min(count + 1, BEAM);
    }
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < count; i++) {
        /* The first turn counts a little for itself, or a good one could be put off for ever. */
        int32_t worth = 4 * best_sequel(bot, &beam[i]->game) + beam[i]->worth;
        if (worth > best) {
            best = worth;
            *chosen = beam[i]->action;
        }
    }
    return best;
}

static bool may_gain_by_dark(const Game *game) {
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        const Actor *monster = &game->floor.monsters[i];
        if (actor_is(monster, TRAIT_SEEKS_FLAME) ||
            point_distance(monster->at, game->hero.at) > 1) {
            return true;
        }
    }
    return game_has_law(game, LAW_SHROUD | LAW_NIGHT_EYES) || game_has_gift(game, GIFT_DREAD) ||
           game_has_gift(game, GIFT_FLASH) || plane_has(&game->floor.glow, game->hero.at);
}

Action tactics_choose(const Bot *bot, const Briefing *briefing) {
    static _Thread_local Game dark;
    const Game *game = &bot->mind.game;
    Action chosen = {.kind = ACTION_WAIT};
    int32_t worth = search(bot, game, briefing->actions, briefing->action_count, &chosen);
    if (game->is_candle_lit && may_gain_by_dark(game)) {
        Action snuff = {.kind = ACTION_SNUFF};
        Action in_the_dark;
        game_copy_near(&dark, game);
        turn_take(&dark, snuff);
        Action actions[LEGAL_ACTION_LIMIT];
        int32_t count = legal_actions(&dark, actions);
        if (search(bot, &dark, actions, count, &in_the_dark) > worth + 30) {
            return snuff;
        }
    }
    return chosen;
}
