#include "cli/open_game.h"

#include <inttypes.h>

#include "base/os.h"
#include "replay/run_links.h"
#include "session/registry.h"

#define FRESH_SEED_LIMIT 1000000000

uint64_t open_game_fresh_seed(void) {
    uint64_t seed = 0;
    os_random_bytes(&seed, sizeof seed);
    return seed % FRESH_SEED_LIMIT;
}

void open_game_default_setup(Setup *setup) {
    setup_init(setup);
    setup->format = FORMAT_LATEST;
    setup->rules = registry_latest();
    setup->seed = open_game_fresh_seed();
}

bool open_game_start(OpenGame *game, Setup *setup, const Settings *settings, Error *error) {
    game->runner.parser = parser_new("");
    *open_game_setup(game) = *setup;
    setup_init(setup);
    game->runner.ui = setup_start(open_game_setup(game), settings, error);
    return game->runner.ui != NULL;
}

void open_game_record(OpenGame *game, Console *console) {
    game->recorder = console_record(console, open_game_setup(game), game->runner.ui);
    if (game->recorder) {
        recorder_attach(game->recorder, game->runner.ui);
    }
}

bool open_game_reopen(OpenGame *game, const char *path, Error *error) {
    Text contents = {0};
    game->runner.only_hashes = true;
    game->recorder = recorder_reopen(path, &contents, error);
    bool ok = game->recorder != NULL;
    if (ok && runner_run_text(&game->runner, path, &contents) != STATUS_OK) {
        *error = game->runner.error;
        ok = false;
    }
    /* A file cut just after the word `recorded` has no whole line to append to. */
    bool is_recording = ok && open_game_setup(game)->is_recorded &&
                        contents.bytes[game->runner.whole_length - 1] == '\n';
    text_free(&contents);
    return ok &&
           (is_recording ||
            error_set(error, STATUS_TROUBLE,
                      "%s is a script, not a recording; 'obx replay --watch' can take it over",
                      path));
}

void open_game_carry_on(OpenGame *game, const Settings *settings) {
    Ui *ui = game->runner.ui;
    ui_hand_over(ui, settings);
    if (ui->session->now.status == GAME_PLAYING && ui->session->now.turn > 0) {
        ui_say(ui, INK_TITLE, "You carry on at turn %" PRId64 ".", ui->session->now.turn);
    }
    if (game->runner.is_torn) {
        recorder_cut(game->recorder, game->runner.whole_length);
        ui_say(ui, INK_WARNING, "The recording's last line was torn, and is dropped.");
    }
    recorder_attach(game->recorder, ui);
    if (ui->session->now.status == GAME_PLAYING) {
        run_links_add(ui->recording);
    }
}

/* The new run is played again from its start, with the recorder listening. */
void open_game_take_over(OpenGame *game, Console *console, Timeline *timeline) {
    size_t position = timeline->position;
    timeline_seek(timeline, 0);
    open_game_setup(game)->is_taken_over = true;
    open_game_record(game, console);
    for (size_t i = 0; i < position; i++) {
        ui_act(timeline->ui, timeline->moments[i].action);
    }
    ui_hand_over(timeline->ui, &console->settings);
}

void open_game_free(OpenGame *game) {
    if (game->recorder) {
        recorder_close(game->recorder, &(Error){0});
    }
    runner_free(&game->runner);
    *game = (OpenGame){0};
}
