/* The latest turns of a game, to be shown again as they happened. It costs one copy of the game
 * for every RECAP_INTERVAL actions. Starts as {0}. */
#pragma once

#include "session/session.h"

#define RECAP_INTERVAL 64
#define RECAP_LENGTH 12

typedef struct {
    SavedGame older, newer; /* before the first of the actions, and RECAP_INTERVAL later */
    Action actions[2 * RECAP_INTERVAL];
    int32_t count;
    Session *twin;
} Recap;

/* Forgets all that went before. */
void recap_begin(Recap *recap, Session *session);
void recap_add(Recap *recap, Session *session, Action action);
void recap_free(Recap *recap);
/* Of a finished game, which adds no more. `to` is {0} or in use. */
void recap_copy(Recap *to, const Recap *from, Session *session);

/* How far back it goes, in actions. */
int32_t recap_reach(const Recap *recap);
/* The game as it was that many actions ago. It holds until the next call. */
Session *recap_rewind(Recap *recap, Session *session, int32_t ago);
/* The action that led to that moment; NULL if it is not known. */
const Action *recap_action(const Recap *recap, int32_t ago);
