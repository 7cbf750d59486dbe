/* The refusals that mean something outside one rule set. Scripts compare `last` with them. */
#pragma once

/* Why an action is not taken, or REFUSAL_NONE. */
typedef const char *Refusal;

#define REFUSAL_NONE ((Refusal)0)
#define REFUSAL_OVER "the game is over"
#define REFUSAL_WALL "a wall is in the way"
#define REFUSAL_EDGE "the map ends there"
#define REFUSAL_CORNER "a corner is in the way"
#define REFUSAL_UNREADABLE "the map cannot be read"
#define REFUSAL_NOT_ARENA "only in arena mode"
#define REFUSAL_NO_MONSTER "no monster is there"
#define REFUSAL_NO_STAIRS "there are no stairs here"
#define REFUSAL_NOT_OFFERED "that gift is not on offer"
#define REFUSAL_NO_PATH "there is no known way there"
#define REFUSAL_GAVE_UP "the search gave up after 4,000,000 cells"
