#include "bots/trial.h"

#include <stdlib.h>

#include "rules/set_pieces.h"
#include "rules2/gift.h"
#include "rules2/legal.h"
#include "rules2/perceive.h"
#include "rules2/survey.h"
#include "rules2/turn.h"

#define ACTION_LIMIT 4000

typedef struct {
    Game game;
    Bot bot;
    Briefing briefing;
} Table;

static void brief(const Game *game, Briefing *briefing) {
    perceive_game(game, &briefing->percept);
    survey_area(game, MIND_AREA, briefing->cells);
    briefing->action_count = legal_actions(game, briefing->actions);
}

static bool is_under_threat(const Percept *percept) {
    for (int32_t i = 0; i < percept->mark_count; i++) {
        if (point_distance(percept->marks[i].at, percept->at) <= 1) {
            return true;
        }
    }
    return false;
}

static bool has_choice_in_sight(const Briefing *briefing) {
    Rect near = rect_intersect(rect_around(briefing->percept.at, 7), MIND_AREA);
    for (int32_t y = near.y; y < near.y + near.h; y++) {
        for (int32_t x = near.x; x < near.x + near.w; x++) {
            KnownCell cell = briefing->cells[y * MIND_AREA.w + x];
            if (cell.light && ground_rules[cell.ground].offers > 0) {
                return true;
            }
        }
    }
    return false;
}

static void count_turn(const Briefing *briefing, Tally *tally, int32_t *lull) {
    const Percept *percept = &briefing->percept;
    bool is_dull =
        percept->monster_count == 0 && percept->find_count == 0 && !has_choice_in_sight(briefing);
    *lull = is_dull ? *lull + 1 : 0;
    tally->longest_lull = int_max(tally->longest_lull, *lull);
    tally->empty_turns += percept->monster_count == 0;
    tally->threatened_turns += is_under_threat(percept);
    tally->ran_out_of_wax |= percept->wax == 0;
}

static void count_harm(const Game *game, Tally *tally) {
    for (int32_t i = 0; i < game->happening_count; i++) {
        const Happening *happening = &game->happenings[i];
        const Event *event = &happening->event;
        if (event->kind == EVENT_HURT && event->thing.kind == THING_HERO) {
            tally->harm_by_depth[game->depth] += event->amount;
            tally->harm_by_biome[game->floor.biome] += event->amount;
            tally->harm_by_species[happening->cause.species] += event->amount;
        }
        tally->visits[game->floor.biome] += event->kind == EVENT_ARRIVE;
    }
}

static void count_end(const Game *game, Tally *tally) {
    tally->status = game->status;
    tally->turns = (int32_t)game->turn;
    tally->depth = game->depth;
    tally->biome = game->floor.biome;
    tally->cause = game->last_harm;
    tally->wax = game->wax;
    for (int32_t slot = 0; slot < PACK_SIZE; slot++) {
        tally->items += game->pack[slot] != ITEM_NONE;
    }
    for (uint64_t gifts = game->gifts; gifts;) {
        tally->gifts += !(gift_rules[row_take(&gifts)].lore.flags & LORE_CROWN);
    }
}

static void play(const Trial *trial, Table *table, Tally *tally) {
    Game *game = &table->game;
    int32_t lull = 0;
    count_harm(game, tally);
    for (int32_t i = 0; i < ACTION_LIMIT && game->status == GAME_PLAYING; i++) {
        brief(game, &table->briefing);
        Action action = bot_choose(&table->bot, &table->briefing);
        if (turn_take(game, action)) {
            action = (Action){.kind = ACTION_WAIT};
            turn_take(game, action);
        }
        if (trial->watch) {
            trial->watch(trial->watcher, &table->briefing, action);
        }
        if (action.kind != ACTION_SNUFF) {
            count_turn(&table->briefing, tally, &lull);
        }
        count_harm(game, tally);
    }
    count_end(game, tally);
}

Tally trial_run(const Trial *trial) {
    Table *table = calloc(1, sizeof *table);
    static SetPieces set_pieces;
    Atlas atlas = {.is_generated = true, .count = DUNGEON_FLOORS, .set_pieces = &set_pieces};
    GameSetup setup = {&atlas, trial->seed, .hero = (int32_t)trial->hero,
                       .hour = (int32_t)trial->hour};
    Tally tally = {0};
    Error error;
    if (!table || !turn_start(&table->game, &setup, &error)) {
        abort();
    }
    for (uint64_t gifts = trial->gifts; gifts;) {
        gift_gain(&table->game, (Gift)row_take(&gifts));
    }
    table->bot.style = trial->style;
    play(trial, table, &tally);
    free(table);
    return tally;
}
