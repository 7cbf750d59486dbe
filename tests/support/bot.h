/* Players for tests. They decide from game/senses.h and the rule set alone, as a person could. */
#pragma once

#include "game/travel.h"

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

Action bot_next(Bot *bot, const Game *game);
void bot_free(Bot *bot);
/* Plays until the game ends or reaches that turn. */
void bot_play(BotKind kind, Game *game, int64_t last_turn);

/* The tactician's best action among these monsters. `advance` is what it would rather do. */
Action tactics_choose(const Game *game, const Creature **monsters, int32_t count, Action advance);
