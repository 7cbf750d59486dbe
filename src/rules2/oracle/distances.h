/* How many cells lie between the hero and a goal on a chart, by way of whatever keys are needed.
 * Each table is worked out when it is first asked for. */
#pragma once

#include "rules2/oracle/chart.h"
#include "rules2/oracle/habits.h"

#define DISTANCE_NONE INT32_MAX

/* Besides these, the index of any cell of the chart is a goal. */
#define GOAL_STAIRS (-1)
#define GOAL_BELL (-2)

/* Starts with the first two set, and the rest 0. */
typedef struct {
    const Chart *chart;
    const Habits *habits;

    int32_t **tables;
    size_t count, capacity;
    PointTable index; /* by goal and keys */
} Distances;

/* The hero can do it in no fewer, and not at all if this is DISTANCE_NONE, unless the chart is not
 * whole or the hero teleports. */
int32_t distances_least(Distances *distances, int32_t goal, uint32_t keys, Point from);
/* The same where there are few keys. With many, it leads to each in turn, and counts far more. */
int32_t distances_likely(Distances *distances, int32_t goal, uint32_t keys, Point from);
void distances_free(Distances *distances);
