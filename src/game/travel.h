/* Chooses steps for the player, one at a time, and knows when to stop. It only reads the game: the
 * steps are ordinary moves, and they are all that a recording holds. */
#pragma once

#include "game/game.h"
#include "path/path.h"

typedef enum {
    TRAVEL_TO,
    TRAVEL_RUN,
    TRAVEL_EXPLORE
} TravelKind;

typedef enum {
    HALT_NONE, /* take the step */
    HALT_DONE,
    HALT_NO_PATH,
    HALT_GAVE_UP,
    HALT_EXPLORED,
    HALT_MONSTER,
    HALT_HURT,
    HALT_HAZARD,
    HALT_MARKED,
    HALT_FOUND, /* an item or the goal, which the events tell of */
    HALT_CANDLE
} Halt;

/* Starts with the kind and its target or direction, and the rest 0. */
typedef struct {
    TravelKind kind;
    Point target;
    Direction direction;
    Species threat; /* after HALT_MONSTER */

    Path path;
    size_t path_index;
    bool heads_for_goal; /* exploring has nothing left to see */
    int32_t steps;
    int32_t health;
    int32_t sleepers; /* the most that have been in sight at once */
    uint32_t sides;   /* which sides of a run were open */
} Travel;

Halt travel_next(Travel *travel, const Game *game, Direction *step);
void travel_free(Travel *travel);
/* A shortest path from the player: over the whole map in walk mode, else over what has been seen,
 * round harmful ground if there is a way round. */
PathResult travel_path(const Game *game, Point to, Path *path);
