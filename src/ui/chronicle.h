/* What a run's last screen tells of all of it: what did the harm, and the route. A plain value.
 * Starts as {0}. */
#pragma once

#include "session/session.h"

#define HARM_LIMIT 64
#define ROUTE_LIMIT 8

typedef struct {
    Thing source;
    int32_t total, on_this_level;
} Wound;

typedef struct {
    int32_t depth, biome;
    int64_t turn; /* of arrival */
} Stage;

typedef struct {
    Wound harms[HARM_LIMIT]; /* the worst on this level first, then the worst of the rest */
    int32_t harm_count;
    Stage route[ROUTE_LIMIT]; /* the latest levels, in order */
    int32_t stage_count;
} Chronicle;

/* At the start, and after each action. */
void chronicle_note(Chronicle *chronicle, Session *session);
