#include "cli/live_watch.h"

#include <string.h>

#include "base/clock.h"
#include "base/os.h"
#include "base/random.h"

#define POLL_MS 40
/* A world of very many chunks is looked at less often, so as not to hold up play. */
#define REST_FOR_EACH_MS 4

static uint64_t stamp_of(const Text *names) {
    uint64_t stamp = 0;
    for (size_t at = 0; at < names->length; at += strlen(names->bytes + at) + 1) {
        struct stat status = {0};
        stat(names->bytes + at, &status);
        struct timespec changed = os_changed_time(&status);
        stamp = hash_add(hash_add(stamp, (uint64_t)status.st_ino), (uint64_t)status.st_size);
        stamp = hash_add(hash_add(stamp, (uint64_t)changed.tv_sec), (uint64_t)changed.tv_nsec);
    }
    return stamp;
}

void live_watch_begin_reading(LiveWatch *watch) {
    watch->read_stamp = stamp_of(&watch->names);
}

void live_watch_end_reading(LiveWatch *watch, const Inputs *inputs) {
    uint64_t stamp = stamp_of(&inputs->names);
    bool is_stale = stamp_of(&watch->names) != watch->read_stamp;
    text_clear(&watch->names);
    text_append_bytes(&watch->names, text_string(&inputs->names), inputs->names.length);
    watch->read_stamp = watch->last_stamp = stamp + is_stale;
    watch->is_changed = false;
}

int32_t live_watch_delay(const LiveWatch *watch) {
    return clock_until(watch->due_ms);
}

bool live_watch_is_changed(LiveWatch *watch) {
    int64_t began = clock_ms();
    if (!watch->is_changed && began >= watch->due_ms) {
        uint64_t stamp = stamp_of(&watch->names);
        watch->is_changed = stamp != watch->read_stamp && stamp == watch->last_stamp;
        watch->last_stamp = stamp;
        watch->due_ms = clock_ms() + POLL_MS + REST_FOR_EACH_MS * (clock_ms() - began);
    }
    return watch->is_changed;
}

void live_watch_free(LiveWatch *watch) {
    text_free(&watch->names);
}
