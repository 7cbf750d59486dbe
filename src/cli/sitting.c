#include "cli/sitting.h"

#include <inttypes.h>

#include "replay/runs.h"
#include "view/narrate.h"

/* Keys that have piled up are all taken before a frame is drawn, but never more than this. */
#define KEYS_A_FRAME 256

bool sitting_prepare(Sitting *sitting, bool ascii, Error *error) {
    *sitting = (Sitting){0};
    settings_init(&sitting->settings);
    bool ok = settings_load(&sitting->settings, stderr, error);
    sitting->settings.ascii |= ascii;
    return ok;
}

bool sitting_open(Sitting *sitting, Error *error) {
    sitting->terminal = terminal_open(&sitting->settings, error);
    return sitting->terminal != NULL;
}

void sitting_close(Sitting *sitting) {
    terminal_close(sitting->terminal);
    sitting->terminal = NULL;
    text_free(&sitting->warning);
}

Recorder *sitting_record(Sitting *sitting, const Setup *setup, Ui *ui) {
    Error error;
    Recorder *recorder = runs_create(setup, ui, &error);
    if (!recorder) {
        text_format(&sitting->warning, "Not being saved: %s", error.message);
        ui->warning = sitting->warning.bytes;
        ui_say(ui, INK_BAD, "%s.", ui->warning);
    }
    return recorder;
}

static void take_input(Terminal *terminal, Ui *ui, Input input) {
    if (input.kind == INPUT_KEY) {
        ui_key(ui, input.key);
    } else if (input.kind == INPUT_CLICK) {
        ui_click(ui, input.cell);
    } else if (input.kind == INPUT_RESIZE) {
        ui_resize(ui, terminal_size(terminal));
    } else if (input.kind == INPUT_END) {
        ui->wants_to_quit = true;
    }
}

static void write_farewell(const Ui *ui, Text *text) {
    const Game *game = &ui->game;
    if (game->status != GAME_PLAYING) {
        text_append(text, game->status == GAME_WON ? "You " : "Dead: ");
        narrate_outcome(game, text);
        text_format(text, " at depth %d. Score %" PRId64 ", seed %" PRIu64 ".", game->depth,
                    game_score(game), game->atlas->seed);
    } else if (ui->recording) {
        text_format(text, "Saved in %s", ui->recording);
    }
}

Status sitting_play(Sitting *sitting, Ui *ui, Recorder *recorder) {
    Terminal *terminal = sitting->terminal;
    ui_resize(ui, terminal_size(terminal));
    if (*sitting->settings.warning) {
        ui_say(ui, INK_WARNING, "%s", sitting->settings.warning);
    }
    while (!ui->wants_to_quit) {
        terminal_show(terminal, ui_draw(ui));
        Input input = terminal_read(terminal, TERMINAL_WAIT_FOR_EVER);
        for (int32_t taken = 1; input.kind != INPUT_NONE; taken++) {
            take_input(terminal, ui, input);
            input = ui->wants_to_quit || taken == KEYS_A_FRAME ? (Input){0}
                                                               : terminal_read(terminal, 0);
        }
    }
    Text farewell = {0};
    Error error;
    Text notice = {0};
    text_append(&notice, recorder ? recorder_save(recorder) : "");
    write_farewell(ui, &farewell);
    bool is_saved = !recorder || recorder_close(recorder, &error);
    sitting_close(sitting);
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
