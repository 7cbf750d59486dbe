/* obx replay --watch: a script on the terminal, with a clock. */
#include <inttypes.h>

#include "base/progress.h"
#include "cli/console.h"
#include "replay/lineage.h"
#include "replay/projector.h"

static void project(Terminal *terminal, Projector *projector) {
    Ui *ui = projector->timeline->ui;
    while (!projector->wants_to_quit && !projector->wants_to_take_over) {
        int32_t delay = projector_delay(projector);
        ui_resize(ui, terminal_size(terminal));
        terminal_show(terminal, projector_draw(projector));
        Input input =
            terminal_read(terminal, delay == PROJECTOR_STILL ? TERMINAL_WAIT_FOR_EVER : delay);
        if (input.kind == INPUT_NONE) {
            projector_advance(projector);
        } else if (input.kind == INPUT_KEY) {
            projector_key(projector, input.key);
        } else if (input.kind == INPUT_CLICK) {
            projector_click(projector, input.cell);
        }
        projector->wants_to_quit |= input.kind == INPUT_END;
    }
}

/* The new run is played again from its start, with the recorder listening. */
static Status take_over(Console *console, Setup *setup, Timeline *timeline) {
    Ui *ui = timeline->ui;
    size_t position = timeline->position;
    timeline_seek(timeline, 0);
    setup->is_taken_over = true;
    Recorder *recorder = console_record(console, setup, ui);
    if (recorder) {
        recorder_attach(recorder, ui);
    }
    for (size_t i = 0; i < position; i++) {
        ui_act(ui, timeline->moments[i].action);
    }
    ui_hand_over(ui, &console->settings);
    ui_say(ui, INK_TITLE, "You take over at turn %" PRId64 ", in a new run.",
           ui->session->now.turn);
    return console_play(console, ui, recorder);
}

Status watch_script(const char *path, bool ascii) {
    Timeline timeline = {0};
    Runner runner = {.complaints = stderr, .only_hashes = true, .on_start = lineage_follow};
    Lineage lineage = {.runner = &runner};
    runner.listener = &lineage;
    Console console;
    Error error;
    if (!console_prepare(&console, ascii, &error)) {
        return error_print(&error);
    }
    progress_begin("running");
    Status status = runner_run_file(&runner, path);
    progress_end();
    if (runner.ui &&
        (!lineage_retrace(&lineage, &timeline, &error) || !console_open(&console, &error))) {
        status = error_print(&error);
    } else if (runner.ui) {
        Projector projector = {.timeline = &timeline};
        timeline_seek(&timeline, 0);
        ui_hand_over(runner.ui, &console.settings);
        runner.ui->spectating = true;
        if (status != STATUS_OK) {
            ui_say(runner.ui, INK_BAD, "This stops early: %s", runner.error.message);
        }
        project(console.terminal, &projector);
        status = projector.wants_to_take_over
                     ? take_over(&console, &runner.parser->setup, &timeline)
                     : status;
    }
    console_close(&console);
    timeline_free(&timeline);
    lineage_free(&lineage);
    runner_free(&runner);
    return status;
}
