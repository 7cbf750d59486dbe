/* Notices when any of a map's files is saved. It goes by names, so an editor may replace a file. */
#pragma once

#include "base/inputs.h"

/* Starts as {0}. */
typedef struct {
    Text names; /* as in Inputs */
    uint64_t read_stamp, last_stamp;
    int64_t due_ms;
    bool is_changed;
} LiveWatch;

/* Just before the files are read again. */
void live_watch_begin_reading(LiveWatch *watch);
/* Just after, with the files that were read. A save that came meanwhile is not lost. */
void live_watch_end_reading(LiveWatch *watch, const Inputs *inputs);
/* Milliseconds until it is worth asking again. */
int32_t live_watch_delay(const LiveWatch *watch);
/* True once the files have changed and then been still for a moment, until they are read again. */
bool live_watch_is_changed(LiveWatch *watch);
void live_watch_free(LiveWatch *watch);
