/* Searches a quest for a win, knowing everything. The result depends on the quest and the limit
 * alone, never on the machine. */
#pragma once

#include "replay/solver/tree.h"
#include "session/session.h"

#define SOLVER_USUAL_STATES 4000000
#define SOLVER_STATE_LIMIT 1000000000

typedef enum {
    VERDICT_SHORTEST, /* no win takes fewer turns */
    VERDICT_WON,
    VERDICT_NO_WIN, /* there is none */
    VERDICT_GAVE_UP
} Verdict;

typedef struct {
    Verdict verdict;
    Plan plan; /* of a win; the caller frees its actions */
    int32_t turns;
    int32_t least_turns; /* no win takes fewer */
    int32_t level;       /* without a win: the one that it did not get past; 0 if it is not known */
    int64_t states;      /* that were tried */
} Solution;

/* The session is a quest's at its start, under a rule set that has an oracle. It is not changed.
 * `name` is for the line of progress. */
Solution solver_solve(const Session *session, int64_t state_limit, const char *name);
/* Whether no step or leap can lead to a win, whatever the monsters do. It tries no action. */
bool solver_is_walled_in(const Session *session);
