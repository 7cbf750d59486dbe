/* Players of rules 1. They decide from its senses and its numbers alone, as a person could. */
#pragma once

#include "rules1/travel.h"
#include "ui/ui.h"

/* The insides of a game of rules 1. The session does not learn of a change made through this. */
static inline Game *r1_game_of(const Ui *ui) {
    return ui->session->game;
}

typedef enum {
    BOT_BRAWLER,  /* explores and attacks */
    BOT_TACTICIAN /* dodges, shoves and uses items as well */
} BotKind;

/* Starts as {.kind = ...}. */
typedef struct {
    BotKind kind;
    Travel travel;
    bool is_travelling;
    bool has_quarry;
    Point quarry;     /* where a monster was last seen */
    int32_t patience; /* turns spent on monsters that will not be caught */
    int32_t depth, kills;
} Bot;

Action r1_bot_next(Bot *bot, const Game *game);
void r1_bot_free(Bot *bot);
/* Plays until the game ends or reaches that turn. */
void r1_bot_play(BotKind kind, Game *game, int64_t last_turn);

/* The tactician's best action among these monsters. `advance` is what it would rather do. */
Action r1_tactics_choose(const Game *game, const Creature **monsters, int32_t count,
                         Action advance);
