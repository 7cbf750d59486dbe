#include "support/rules1_bot.h"

#include "base/memory.h"
#include "rules1/senses.h"

#define PATIENCE 40
#define CANDLE_RESERVE 110

static const Action wait = {.kind = ACTION_WAIT};

static Action step_towards(const Game *game, Point to) {
    Path path = {0};
    Action action = wait;
    if (r1_travel_path(game, to, &path) == PATH_FOUND && path.count > 1) {
        action = (Action){.kind = ACTION_MOVE,
                          .direction = direction_towards(path.cells[0], path.cells[1])};
    }
    path_free(&path);
    return action;
}

static Action descend(const Bot *bot, const Game *game) {
    static const Upgrade liking[] = {UPGRADE_HEART,    UPGRADE_LUNGE, UPGRADE_RIPOSTE,
                                     UPGRADE_MOMENTUM, UPGRADE_POISE, UPGRADE_SWEEP,
                                     UPGRADE_JUGGLER,  UPGRADE_RAM,   UPGRADE_SKIRMISH};
    for (size_t i = 0; bot->kind == BOT_TACTICIAN && i < COUNT_OF(liking); i++) {
        Action action = action_of_descent(liking[i]);
        if (r1_game_check(game, action) == REFUSAL_NONE) {
            return action;
        }
    }
    return (Action){.kind = ACTION_DESCEND};
}

static Action leave(const Bot *bot, const Game *game, Point goal) {
    Action down = descend(bot, game);
    return r1_game_check(game, down) == REFUSAL_NONE ? down : step_towards(game, goal);
}

static Action explore(Bot *bot, const Game *game) {
    Action step = {.kind = ACTION_MOVE};
    Halt halt =
        bot->is_travelling ? r1_travel_next(&bot->travel, game, &step.direction) : HALT_DONE;
    if (halt != HALT_NONE) {
        bot->travel = (Travel){.kind = TRAVEL_EXPLORE, .path = bot->travel.path};
        halt = r1_travel_next(&bot->travel, game, &step.direction);
    }
    bot->is_travelling = halt == HALT_NONE;
    Point goal;
    if (halt == HALT_EXPLORED && r1_senses_goal(game, &goal)) {
        return leave(bot, game, goal);
    }
    bool is_only_blocked =
        halt == HALT_HAZARD || (halt == HALT_MONSTER && bot->travel.path_index > 0);
    return halt == HALT_NONE || is_only_blocked ? step : wait;
}

static const Creature *choose_quarry(const Bot *bot, const Game *game, const Creature **monsters,
                                     int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        bool is_adjacent = point_distance(monsters[i]->at, game->player.at) == 1;
        if (is_adjacent || (bot->patience < PATIENCE &&
                            (bot->kind == BOT_BRAWLER || monsters[i]->species != SPECIES_ECHO))) {
            return monsters[i];
        }
    }
    return NULL;
}

static Action advance(Bot *bot, const Game *game, const Creature **monsters, int32_t count) {
    const Creature *quarry = choose_quarry(bot, game, monsters, count);
    Point goal;
    if (game->candle < CANDLE_RESERVE && r1_senses_goal(game, &goal) &&
        game->depth < game->atlas->count) {
        return leave(bot, game, goal);
    }
    bot->has_quarry = quarry || (bot->has_quarry && !point_equal(bot->quarry, game->player.at) &&
                                 bot->patience < PATIENCE);
    bot->quarry = quarry ? quarry->at : bot->quarry;
    Action action = bot->has_quarry ? step_towards(game, bot->quarry) : wait;
    if (action.kind == ACTION_WAIT) {
        return explore(bot, game);
    }
    bot->is_travelling = false;
    bot->patience++;
    return action;
}

Action r1_bot_next(Bot *bot, const Game *game) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = r1_senses_monsters(game, monsters);
    if (bot->depth != game->depth || bot->kills != game->kills || game->turn % 150 == 0) {
        bot->has_quarry &= bot->depth == game->depth && bot->kills == game->kills;
        bot->is_travelling = false;
        bot->patience = 0;
        bot->depth = game->depth;
        bot->kills = game->kills;
    }
    Action action = advance(bot, game, monsters, count);
    if (bot->kind == BOT_TACTICIAN) {
        Action chosen = r1_tactics_choose(game, monsters, count, action);
        bot->is_travelling &= chosen.kind == action.kind && chosen.direction == action.direction;
        action = chosen;
    }
    return r1_game_check(game, action) == REFUSAL_NONE ? action : wait;
}

void r1_bot_free(Bot *bot) {
    path_free(&bot->travel.path);
}

void r1_bot_play(BotKind kind, Game *game, int64_t last_turn) {
    Bot bot = {.kind = kind};
    while (game->status == GAME_PLAYING && game->turn < last_turn) {
        r1_game_act(game, r1_bot_next(&bot, game));
    }
    r1_bot_free(&bot);
}
