#include "cli/console.h"

#include <inttypes.h>

#include "base/clock.h"
#include "replay/runs.h"
#include "term/controls.h"
#include "view/animation.h"

bool console_prepare(Console *console, bool ascii, Error *error) {
    *console = (Console){0};
    settings_init(&console->settings);
    bool ok = settings_load(&console->settings, stderr, error);
    console->settings.ascii |= ascii;
    return ok;
}

bool console_open(Console *console, Error *error) {
    console->terminal = terminal_open(&console->settings, error);
    return console->terminal != NULL;
}

void console_close(Console *console) {
    terminal_close(console->terminal);
    console->terminal = NULL;
    text_free(&console->warning);
}

Recorder *console_record(Console *console, const Setup *setup, Ui *ui) {
    Error error;
    Recorder *recorder = runs_create(setup, ui, &error);
    if (!recorder) {
        text_clear(&console->warning);
        text_format(&console->warning, "Not being saved: %s", error.message);
        ui->warning = console->warning.bytes;
        ui_say(ui, INK_BAD, "%s.", ui->warning);
    }
    return recorder;
}

static void write_farewell(const Ui *ui, Text *text) {
    const Percept *percept = session_percept(ui->session);
    if (percept->status != GAME_PLAYING) {
        text_append(text, percept->status == GAME_WON ? "You " : "Dead: ");
        session_tell_outcome(ui->session, text);
        text_format(text, " at depth %d. Score %" PRId64 ", seed %" PRIu64 ".", percept->depth,
                    percept->score, ui->session->setup.seed);
    } else if (ui->recording) {
        text_format(text, "Saved in %s", ui->recording);
    }
}

static void show(const Console *console, Ui *ui) {
    Screen *screen = ui_draw(ui);
    if (console->live) {
        live_faults_draw(&console->live->faults, ui, screen);
    }
    terminal_show(console->terminal, screen);
}

static bool is_map_saved(const Console *console) {
    return console->live && live_watch_is_changed(&console->live->watch);
}

/* As controls_take, but a save of a live map ends the wait too. */
static bool await(const Console *console, Controls *controls, int32_t timeout_ms) {
    int64_t deadline = clock_ms() + timeout_ms;
    while (console->live && (timeout_ms == TERMINAL_WAIT_FOR_EVER ||
                             clock_until(deadline) > live_watch_delay(&console->live->watch))) {
        if (controls_take(controls, live_watch_delay(&console->live->watch)) ||
            is_map_saved(console)) {
            return true;
        }
    }
    return controls_take(controls,
                         timeout_ms == TERMINAL_WAIT_FOR_EVER ? timeout_ms : clock_until(deadline));
}

/* By the clock, so a slow terminal drops frames and takes no longer. True if input cut it short. */
static bool animate(const Console *console, Controls *controls) {
    Ui *ui = controls->ui;
    int64_t began = clock_ms();
    for (int64_t frame = 1; frame <= ANIMATION_FRAMES;
         frame = 1 + (clock_ms() - began) / ANIMATION_FRAME_MS) {
        ui->animation_frame = (int32_t)frame;
        show(console, ui);
        ui->animation_frame = 0;
        if (controls_take(controls, clock_until(began + frame * ANIMATION_FRAME_MS))) {
            return true;
        }
    }
    return false;
}

void console_run(Console *console, Ui *ui) {
    Terminal *terminal = console->terminal;
    Controls controls = {.terminal = terminal, .ui = ui};
    ui_resize(ui, terminal_size(terminal));
    for (int64_t turn = ui->session->now.turn;
         !ui->wants_to_quit && !ui->request.kind && !is_map_saved(console);) {
        bool has_acted = ui->session->now.turn > turn;
        turn = ui->session->now.turn;
        if (has_acted && console->settings.animates && animation_is_due(ui->session) &&
            animate(console, &controls)) {
            continue;
        }
        int32_t delay = ui_delay(ui);
        show(console, ui);
        if (!await(console, &controls, delay == UI_STILL ? TERMINAL_WAIT_FOR_EVER : delay)) {
            ui_tick(ui);
        }
    }
    controls_free(&controls);
}

Status console_leave(Console *console, Ui *ui, Recorder *recorder) {
    Text farewell = {0};
    Error error;
    Text notice = {0};
    text_append(&notice, recorder ? recorder_save(recorder) : "");
    write_farewell(ui, &farewell);
    bool is_saved = !recorder || recorder_close(recorder, &error);
    console_close(console);
    if (is_saved && notice.length > 0) {
        text_print_line(stderr, "%s", notice.bytes);
    }
    text_free(&notice);
    if (is_saved && farewell.length > 0) {
        text_print_line(stderr, "%s", farewell.bytes);
    }
    text_free(&farewell);
    return is_saved ? STATUS_OK : error_print(&error);
}
