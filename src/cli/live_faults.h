/* Why the maps of a live game cannot be played as they now are, drawn over the last good ones. */
#pragma once

#include "format/quest/locate.h"
#include "replay/setup.h"

#define LIVE_FAULT_LIMIT 64

/* Starts as {0}. */
typedef struct {
    int64_t count; /* 0 while all is well */
    Text first;    /* in markup */
    Spot spots[LIVE_FAULT_LIMIT];
    int32_t spot_count;
} LiveFaults;

/* Reads the setup's maps again for their reports. `error` is told if those have none. */
void live_faults_find(LiveFaults *faults, const Setup *setup, const Error *error);
/* Marks their cells on the map, and tells the first in a box that is out of its way. */
void live_faults_draw(const LiveFaults *faults, const Ui *ui, Screen *screen);
void live_faults_clear(LiveFaults *faults);
