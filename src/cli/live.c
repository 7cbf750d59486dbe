#include "cli/live.h"

void live_begin(Live *live, Setup *setup, Ui *ui) {
    live_watch_end_reading(&live->watch, &setup->inputs);
    setup->is_quiet = setup->is_taken_over = true;
    ui_say(ui, INK_TITLE, "Live: save the file, and it reloads. This game is not saved.");
}

/* The level and the cell that were asked for may be gone. */
static Session *start(Setup *setup, Error *error) {
    Entrance asked = setup->entrance;
    setup->entrance = (Entrance){0};
    setup_close_maps(setup);
    inputs_free(&setup->inputs);
    Session *session = setup_start_session(setup, error);
    setup->entrance = asked;
    return session;
}

/* At that cell, or beside it, or else at the start of that level. True if it was the first. */
static bool enter_near(Session *session, Entrance wanted) {
    Entrance entrance = wanted;
    for (int32_t tried = 0; wanted.has_cell && tried <= DIR_COUNT; tried++) {
        entrance.cell = tried == 0 ? wanted.cell : point_step(wanted.cell, (Direction)(tried - 1));
        if (session_enter(session, entrance, &(Error){0})) {
            return tried == 0;
        }
    }
    session_enter(session, (Entrance){.depth = int_min(wanted.depth, session->atlas.count)},
                  &(Error){0});
    return !wanted.has_cell;
}

void live_reload(Live *live, Setup *setup, const Settings *settings, Ui **ui, bool keeps_place) {
    Ui *old = *ui;
    Glance now = old->session->now;
    Error error;
    live_watch_begin_reading(&live->watch);
    Session *session = start(setup, &error);
    live_watch_end_reading(&live->watch, &setup->inputs);
    if (!session) {
        live_faults_find(&live->faults, setup, &error);
        if (!keeps_place) {
            ui_restart(old, old->session->setup.seed, &error);
        }
        return;
    }
    live_faults_clear(&live->faults);
    Entrance place = {now.depth, now.status == GAME_PLAYING, now.at};
    bool is_there = enter_near(session, keeps_place ? place : setup->entrance);
    *ui = ui_new(session, settings, old->viewpoint.size);
    (*ui)->viewpoint = old->viewpoint;
    ui_say(*ui, INK_GOOD,
           is_there ? "Reloaded." : "Reloaded. Your place is gone, so you stand elsewhere.");
    ui_free(old);
}

void live_free(Live *live) {
    live_watch_free(&live->watch);
    live_faults_clear(&live->faults);
}
