#include "replay/timeline.h"

#include <stdlib.h>

#include "base/memory.h"

#define FIRST_INTERVAL 64

/* Every other one goes, so that memory stays bounded however long the game. */
static void thin_snapshots(Timeline *timeline) {
    for (size_t i = 0; i < SNAPSHOT_LIMIT / 2; i++) {
        ui_snapshot_free(timeline->snapshots[2 * i + 1]);
        timeline->snapshots[i] = timeline->snapshots[2 * i];
    }
    timeline->snapshot_count /= 2;
    timeline->interval *= 2;
}

static void note_action(void *self, Ui *ui, Action action) {
    Timeline *timeline = self;
    timeline->moments =
        memory_reserve(timeline->moments, &timeline->capacity, timeline->count + 1, sizeof(Moment));
    timeline->moments[timeline->count++] =
        (Moment){action, ui->session->now.turn, ui->session->now.depth};
    timeline->position = timeline->count;
    if (timeline->count % timeline->interval == 0) {
        if (timeline->snapshot_count == SNAPSHOT_LIMIT) {
            thin_snapshots(timeline);
        }
        timeline->snapshots[timeline->snapshot_count++] = ui_snapshot_take(ui);
    }
}

void timeline_follow(void *timeline, Ui *ui) {
    *(Timeline *)timeline = (Timeline){.ui = ui,
                                       .first_depth = ui->session->now.depth,
                                       .snapshots = {ui_snapshot_take(ui)},
                                       .snapshot_count = 1,
                                       .interval = FIRST_INTERVAL};
    ui->on_action = note_action;
    ui->listener = timeline;
}

bool timeline_seek(Timeline *timeline, size_t position) {
    Ui *ui = timeline->ui;
    position = position < timeline->count ? position : timeline->count;
    size_t nearest = position / timeline->interval;
    if (ui->on_action == note_action) {
        ui->on_action = NULL;
    }
    if (position < timeline->position || nearest * timeline->interval > timeline->position) {
        ui_snapshot_restore(ui, timeline->snapshots[nearest]);
        timeline->position = nearest * timeline->interval;
    }
    while (timeline->position < position &&
           ui_act(ui, timeline->moments[timeline->position].action)) {
        timeline->position++;
    }
    return timeline->position == position;
}

static size_t find(const Timeline *timeline, int64_t turn, int32_t depth) {
    size_t position = 0;
    for (Moment now = {.depth = timeline->first_depth};
         position < timeline->count && (now.turn < turn || now.depth < depth);) {
        now = timeline->moments[position++];
    }
    return position;
}

size_t timeline_find_turn(const Timeline *timeline, int64_t turn) {
    return find(timeline, turn, 1);
}

size_t timeline_find_depth(const Timeline *timeline, int32_t depth) {
    return find(timeline, 0, depth);
}

void timeline_free(Timeline *timeline) {
    for (size_t i = 0; i < timeline->snapshot_count; i++) {
        ui_snapshot_free(timeline->snapshots[i]);
    }
    free(timeline->moments);
}
