/* An ObxGame: its life, and what every call on it begins and ends with. */
#pragma once

#include "api/history.h"
#include "api/stock.h"

struct ObxGame {
    Stock *stock;
    Session *session;
    History history;
    bool went_last; /* in the latest batch that it headed */
    bool has_options;
    Options options;
    Text text; /* the latest that was handed out */
};

/* A game at the start of its stock's. NULL, with a failure set, if memory runs out. */
ObxGame *game_new(Stock *stock);

static inline size_t game_count(const ObxGame *game, ObxList list) {
    return (size_t)game->stock->lists[list].count;
}

/* Whatever reads the maps goes between these. The second gives `result`, unless memory ran out. */
void game_enter(ObxGame *game);
ObxResult game_leave(ObxGame *game, ObxResult result);
/* OBX_OK, unless it is NULL or spoilt. */
ObxResult game_check(const ObxGame *game);

/* These go between entering and leaving. */
ObxResult game_reset(ObxGame *game, uint64_t seed);
/* Notes an action that has been taken, as history_add does. If memory runs out, it spoils the
 * game. */
void game_remember(ObxGame *game, int32_t number, const Action *action);
const Options *game_options(ObxGame *game);
