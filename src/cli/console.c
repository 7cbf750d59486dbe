#include "cli/console.h"

#include <inttypes.h>

#include "replay/runs.h"
#include "term/controls.h"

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

Status console_play(Console *console, Ui *ui, Recorder *recorder) {
    Terminal *terminal = console->terminal;
    Controls controls = {.terminal = terminal, .ui = ui};
    ui_resize(ui, terminal_size(terminal));
    if (*console->settings.warning) {
        ui_say(ui, INK_WARNING, "%s", console->settings.warning);
    }
    while (!ui->wants_to_quit) {
        terminal_show(terminal, ui_draw(ui));
        controls_take(&controls, TERMINAL_WAIT_FOR_EVER);
    }
    controls_free(&controls);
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
