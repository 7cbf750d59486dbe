#include "cli/watch.h"

#include <inttypes.h>

#include "base/progress.h"
#include "cli/lobby.h"
#include "replay/lineage.h"
#include "replay/projector.h"
#include "term/take_back.h"

static void take_input(Projector *projector, Input input) {
    if (input.kind == INPUT_KEY) {
        projector_key(projector, input.key);
    } else if (input.kind == INPUT_CLICK) {
        projector_click(projector, input.cell);
    } else if (input.kind == INPUT_HOVER) {
        ui_hover(projector->timeline->ui, input.cell);
    } else if (input.kind == INPUT_WHEEL) {
        projector_wheel(projector, input.key);
    }
}

/* False if the terminal has gone. */
static bool project(Terminal *terminal, Projector *projector) {
    Ui *ui = projector->timeline->ui;
    TakeBack earlier = {0};
    while (!projector->wants_to_quit && !projector->wants_to_take_over) {
        int32_t delay = projector_delay(projector);
        ui_resize(ui, terminal_size(terminal));
        terminal_follow_pointer(terminal, delay == PROJECTOR_STILL);
        terminal_show(terminal, projector_draw(projector));
        Input input =
            terminal_read(terminal, delay == PROJECTOR_STILL ? TERMINAL_WAIT_FOR_EVER : delay);
        take_back_follow(&earlier, ui, input);
        if (input.kind == INPUT_END) {
            take_back_free(&earlier);
            return false;
        }
        if (input.kind == INPUT_NONE) {
            projector_advance(projector);
        }
        take_input(projector, input);
    }
    take_back_free(&earlier);
    return true;
}

/* False if there is no game to show. A script that stops early is shown as far as it got. */
static bool load(OpenGame *game, const char *path, Timeline *timeline, Error *error) {
    Lineage lineage = {.runner = &game->runner};
    game->runner.only_hashes = true;
    game->runner.on_start = lineage_follow;
    game->runner.listener = &lineage;
    runner_run_file(&game->runner, path);
    *error = game->runner.error;
    bool ok = game->runner.ui && lineage_retrace(&lineage, timeline, error);
    lineage_free(&lineage);
    return ok;
}

static bool show(Console *console, OpenGame *game, Projector *projector) {
    Ui *ui = game->runner.ui;
    timeline_seek(projector->timeline, 0);
    ui_hand_over(ui, &console->settings);
    ui->spectating = true;
    if (game->runner.status != STATUS_OK) {
        ui_say(ui, INK_BAD, "This stops early: %s", game->runner.error.message);
    }
    bool has_terminal = project(console->terminal, projector);
    if (projector->wants_to_take_over) {
        open_game_take_over(game, console, projector->timeline);
        ui_say(ui, INK_TITLE, "You take over at turn %" PRId64 ", in a new run.",
               ui->session->now.turn);
    }
    return has_terminal;
}

bool watch_from_menu(Console *console, const char *path, OpenGame *game, Ui *caller, Error *error) {
    Timeline timeline = {0};
    Projector projector = {.timeline = &timeline, .is_from_menu = true};
    game->runner.is_quiet = true;
    if (load(game, path, &timeline, error)) {
        *error = (Error){0};
        caller->wants_to_quit = !show(console, game, &projector);
    }
    timeline_free(&timeline);
    return projector.wants_to_take_over;
}

Status watch_script(const char *path, bool ascii) {
    Timeline timeline = {0};
    Projector projector = {.timeline = &timeline};
    OpenGame game = {.runner = {.complaints = stderr}};
    Console console;
    Error error;
    if (!console_prepare(&console, ascii, &error)) {
        return error_print(&error);
    }
    progress_begin("running");
    bool is_loaded = load(&game, path, &timeline, &error);
    progress_end();
    Status status = game.runner.status;
    if (is_loaded && console_open(&console, &error)) {
        show(&console, &game, &projector);
    } else if (game.runner.ui) {
        status = error_print(&error);
    }
    timeline_free(&timeline);
    if (projector.wants_to_take_over) {
        status = lobby_play(&console, &game);
    }
    console_close(&console);
    open_game_free(&game);
    return status;
}
