/* Chooses steps for the player, one at a time, and knows when to stop. It only reads the game: the
 * steps are ordinary moves, and they are all that a recording holds. */
#pragma once

#include "rules1/game.h"

typedef enum {
    HALT_NONE, /* take the step */
    HALT_DONE,
    HALT_NO_PATH,
    HALT_GAVE_UP,
    HALT_NO_GOAL,
    HALT_EXPLORED,
    HALT_MONSTER,
    HALT_HURT,
    HALT_HAZARD,
    HALT_MARKED,
    HALT_FOUND, /* an item or the goal, which the news tells of */
    HALT_CANDLE,
    HALT_COUNT
} Halt;

/* On a halt that needs explaining, it also sets the travel's reason. */
Halt r1_travel_next(Travel *travel, const Game *game, Direction *step);
/* A shortest path from the player over what has been seen, round harmful ground if there is a way
 * round. */
PathResult r1_travel_path(const Game *game, Point to, Path *path);
