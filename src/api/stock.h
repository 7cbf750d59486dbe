/* What a game from obx_new shares with all its clones: the header, the maps and the lists. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "api/actions.h"
#include "api/obx.h"
#include "api/pool.h"
#include "api/stats.h"
#include "replay/parser.h"

#define LIST_COUNT (OBX_INTENTS + 1)

typedef struct {
    Parser *parser; /* for its setup */
    Grammar *grammar;
    Session *owner; /* of the maps; it is never played */
    Numbering numbering;
    Names lists[LIST_COUNT];
    Words words;
    Pool pool; /* of its games; set up with the owner */

    bool takes_turns; /* playing changes the maps */
    pthread_mutex_t turn;
    atomic_size_t users;
} Stock;

/* With one user, and a parser to feed the header to. */
Stock *stock_new(void);
/* Once the header has been fed. */
bool stock_open(Stock *stock, Error *error);
Stock *stock_share(Stock *stock);
/* Frees it after its last user. Takes NULL too. */
void stock_release(Stock *stock);
