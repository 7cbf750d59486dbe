/* A journey of many steps. The rule set chooses each, and only the steps are recorded. */
#pragma once

#include "path/path.h"
#include "rules/action.h"

typedef enum {
    TRAVEL_TO,
    TRAVEL_RUN,
    TRAVEL_EXPLORE,
    TRAVEL_STAIRS
} TravelKind;

/* Starts with the kind and its target or direction, and the rest 0. Free its path afterwards. */
typedef struct {
    TravelKind kind;
    Point target;
    Direction direction;

    char reason[96]; /* why it stopped short, in lower case with no full stop; else empty */

    /* For the rule set to keep between steps. */
    Path path;
    size_t path_index;
    bool heads_for_goal;
    int32_t steps;
    int32_t health;
    int32_t sleepers;  /* the most that have been in sight at once */
    int32_t wanderers; /* in sight at the last step */
    uint32_t sides;    /* which sides of a run were open */
} Travel;
