#include "bots/bot.h"

#include "bots/errand.h"
#include "bots/tactics.h"
#include "bots/taste.h"
#include "rules2/check.h"
#include "rules2/strike.h"

#define FIGHTING_DISTANCE 7
#define SNEAKING_DISTANCE 4
#define THRIFTY_WAX 70
#define GLOOM_TO_LIGHT 13
#define GLOOM_TO_SNUFF 2

static bool is_listed(const Briefing *briefing, ActionKind kind) {
    for (int32_t i = 0; i < briefing->action_count; i++) {
        if (briefing->actions[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static void note_gains(Bot *bot, const Percept *percept) {
    if (bot->depth != percept->depth) {
        bot->depth = percept->depth;
        bot->spurned = (Plane){0};
        bot->has_found_chains = false;
    }
    int64_t gains = percept->score + plane_count(&bot->mind.known) + percept->gift_count;
    for (int32_t i = 0; i < bot->mind.memory_count; i++) {
        const Sighting *monster = &bot->mind.memories[i].sighting;
        gains += monster->full_health - monster->health;
    }
    bot->impatience = gains > bot->gains ? 0 : bot->impatience + 1;
    bot->gains = gains > bot->gains || bot->impatience == 1 ? gains : bot->gains;
}

static bool is_in_a_fight(const Game *game) {
    for (int32_t i = 0; i < game->floor.monster_count; i++) {
        const Actor *monster = &game->floor.monsters[i];
        int32_t reach = monster->mood == MOOD_HUNTING ? FIGHTING_DISTANCE : SNEAKING_DISTANCE;
        if (point_distance(monster->at, game->hero.at) <= reach) {
            return true;
        }
    }
    return strike_danger(game) > 0;
}

static Thing choose_gift(const Bot *bot, const Percept *percept) {
    int32_t best = percept->offer_count > 0 ? percept->offers[0] : GIFT_NONE;
    for (int32_t i = 1; i < percept->offer_count && !bot->style.takes_first; i++) {
        if (taste_gift(&bot->mind.game, (Gift)percept->offers[i]) >
            taste_gift(&bot->mind.game, (Gift)best)) {
            best = percept->offers[i];
        }
    }
    return (Thing){THING_GIFT, best};
}

static bool deal_with_cell(Bot *bot, const Briefing *briefing, Action *action) {
    const Percept *percept = &briefing->percept;
    if (errand_ends_here(bot, percept)) {
        *action = (Action){ACTION_DESCEND, .thing = choose_gift(bot, percept)};
        bot->has_found_chains = !is_listed(briefing, ACTION_DESCEND);
        return !bot->has_found_chains;
    }
    if (percept->danger > 0) {
        return false;
    }
    if (percept->offer_count > 0 && percept->ground != GROUND_STAIRS) {
        *action = (Action){ACTION_TAKE, .thing = choose_gift(bot, percept)};
        plane_put(&bot->spurned, percept->at, true);
        return errand_can_afford(percept, percept->offer_price);
    }
    for (int32_t i = 0; i < briefing->action_count; i++) {
        *action = briefing->actions[i];
        if (action->kind == ACTION_SWAP &&
            taste_item((Item)action->thing.id) < taste_item((Item)percept->item_underfoot)) {
            return true;
        }
    }
    if (percept->item_underfoot) {
        plane_put(&bot->spurned, percept->at, true);
    }
    return false;
}

/* Out of a fight it burns its candle, unless it must make the wax last. */
static bool tend_candle(const Bot *bot, const Briefing *briefing, Action *action) {
    const Percept *percept = &briefing->percept;
    const Game *game = &bot->mind.game;
    bool spares = bot->style.stays_dark || percept->wax < THRIFTY_WAX;
    if (percept->light > 0) {
        *action = (Action){.kind = ACTION_SNUFF};
        return spares && percept->gloom <= GLOOM_TO_SNUFF && !bot->style.is_brawler;
    }
    *action = (Action){.kind = ACTION_LIGHT};
    return is_listed(briefing, ACTION_LIGHT) && !plane_has(&game->floor.glow, percept->at) &&
           (!spares || percept->gloom >= GLOOM_TO_LIGHT || bot->style.is_brawler);
}

static bool kindle(const Bot *bot, const Briefing *briefing, Action *action) {
    const Game *game = &bot->mind.game;
    for (Direction direction = DIR_N; direction < DIR_COUNT; direction++) {
        int32_t ground = floor_ground(&game->floor, point_step(game->hero.at, direction));
        if (ground_rules[ground].kindled && game_has_gift(game, GIFT_HEARTH) &&
            game->hero.health < game->hero.full_health) {
            *action = game->is_candle_lit ? (Action){ACTION_MOVE, .direction = direction}
                                          : (Action){.kind = ACTION_LIGHT};
            return is_listed(briefing, action->kind);
        }
    }
    return false;
}

static bool heal(const Game *game, Action *action) {
    *action = (Action){ACTION_USE, .thing = {THING_ITEM, ITEM_SALVE}};
    return game->hero.full_health - game->hero.health >= item_rules[ITEM_SALVE].effects[0].amount &&
           !check_action(game, *action);
}

static Action walk(const Bot *bot) {
    const Game *game = &bot->mind.game;
    Action step = {.kind = ACTION_MOVE};
    bool can_step = field_step(&bot->field, game, &step.direction);
    Point ahead = point_step(game->hero.at, step.direction);
    bool is_out_of_time = ground_rules[floor_ground(&game->floor, ahead)].rhythm != RHYTHM_ALWAYS &&
                          strike_mark(game, ahead).damage > 0;
    return can_step && !is_out_of_time ? step : (Action){.kind = ACTION_WAIT};
}

static Action brawl(const Bot *bot, const Percept *percept) {
    if (percept->monster_count > 0 && point_distance(percept->monsters[0].at, percept->at) == 1) {
        return (Action){ACTION_MOVE,
                        .direction = direction_towards(percept->at, percept->monsters[0].at)};
    }
    return walk(bot);
}

static Action choose(Bot *bot, const Briefing *briefing) {
    const Game *game = &bot->mind.game;
    bool fights = is_in_a_fight(game) && !bot->style.is_brawler;
    Action action;
    errand_choose(bot, &briefing->percept);
    if (deal_with_cell(bot, briefing, &action) ||
        (!fights && (heal(game, &action) || kindle(bot, briefing, &action))) ||
        ((!fights || bot->style.stays_dark) && tend_candle(bot, briefing, &action))) {
        return action;
    }
    if (fights) {
        return tactics_choose(bot, briefing);
    }
    return bot->style.is_brawler ? brawl(bot, &briefing->percept) : walk(bot);
}

Action bot_choose(Bot *bot, const Briefing *briefing) {
    mind_update(&bot->mind, briefing, bot->has_waited);
    note_gains(bot, &briefing->percept);
    Action action = choose(bot, briefing);
    bot->has_waited = action.kind == ACTION_WAIT;
    return action;
}
