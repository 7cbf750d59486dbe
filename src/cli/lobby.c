#include "cli/lobby.h"

#include "base/memory.h"
#include "cli/terminal_host.h"
#include "cli/watch.h"
#include "session/things.h"
#include "ui/page.h"

typedef struct {
    Console *console;
    TerminalHost host;
    OpenGame *game;
    bool has_warned_of_loss;
} Lobby;

static bool begin(Lobby *lobby, OpenGame *next, Setup *setup, Error *error) {
    setup->is_quiet = true;
    bool ok = open_game_start(next, setup, &lobby->console->settings, error);
    if (ok) {
        open_game_record(next, lobby->console);
    }
    return ok;
}

static bool begin_dungeon(Lobby *lobby, OpenGame *next, Request request, Error *error) {
    Setup setup;
    open_game_default_setup(&setup);
    setup.choices = (Choices){things_name(setup.rules, THING_HERO, request.hero), request.hour};
    setup.seed = request.has_seed ? request.seed : setup.seed;
    return begin(lobby, next, &setup, error);
}

static bool begin_quest(Lobby *lobby, OpenGame *next, const char *path, Error *error) {
    Setup setup;
    open_game_default_setup(&setup);
    setup_add_map(&setup, ORIGIN_FILE, string_clone(path));
    bool ok = setup_finish_map(&setup, error) && begin(lobby, next, &setup, error);
    setup_free(&setup);
    return ok;
}

static bool resume(Lobby *lobby, OpenGame *next, const char *path, Error *error) {
    next->runner.is_quiet = true;
    bool ok = open_game_reopen(next, path, error);
    if (ok) {
        open_game_carry_on(next, &lobby->console->settings);
    }
    return ok;
}

/* The old game keeps its setup until the new one has started. A quest keeps its seed. */
static bool begin_again(Lobby *lobby, OpenGame *next, int32_t hour, Error *error) {
    Runner *old = &lobby->game->runner;
    Setup *setup = open_game_setup(lobby->game);
    setup->seed = old->ui->session->atlas.quest ? setup->seed : open_game_fresh_seed();
    setup->has_seed = true;
    setup->choices.hour = hour;
    setup->is_quiet = true;
    next->runner.ui = setup_start(setup, &lobby->console->settings, error);
    if (!next->runner.ui) {
        return false;
    }
    setup->is_taken_over = setup_starts_elsewhere(setup);
    next->runner.parser = old->parser;
    old->parser = NULL;
    open_game_record(next, lobby->console);
    return true;
}

static bool begin_practice(Lobby *lobby, OpenGame *next, Error *error) {
    const OpenGame *old = lobby->game;
    if (!old->recorder) {
        return error_set(error, STATUS_TROUBLE, "this run was not recorded");
    }
    Timeline timeline = {0};
    next->runner = (Runner){
        .only_hashes = true, .is_quiet = true, .on_start = timeline_follow, .listener = &timeline};
    bool ok = runner_run_text(&next->runner, old->runner.ui->recording,
                              recorder_text(old->recorder)) == STATUS_OK;
    if (ok) {
        int32_t depth = old->runner.ui->session->now.depth;
        timeline_seek(&timeline, timeline_find_depth(&timeline, depth));
        open_game_take_over(next, lobby->console, &timeline);
        ui_say(next->runner.ui, INK_TITLE, "You practise this floor. It sets no record.");
    } else {
        *error = next->runner.error;
    }
    timeline_free(&timeline);
    return ok;
}

/* An attempt that is under way is carried on with. */
static bool begin_daily(Lobby *lobby, OpenGame *next, Error *error) {
    const Host *host = &lobby->host.host;
    Ui *ui = lobby->game->runner.ui;
    const Run *run = host_daily_run(host, ui->session->rules->version);
    if (!run || run->result != RUN_UNFINISHED) {
        Request request = {.hero = host->daily_hero, .has_seed = true, .seed = host->daily_seed};
        return begin_dungeon(lobby, next, request, error);
    }
    if (run->path == host->playing) {
        stack_pop_all(&ui->stack);
        return false;
    }
    return resume(lobby, next, run->path, error);
}

/* False if this game goes on; `error` then says why, if anything went wrong. */
static bool open_next(Lobby *lobby, Request request, OpenGame *next, Error *error) {
    switch (request.kind) {
    case REQUEST_NEW_RUN:
        return begin_dungeon(lobby, next, request, error);
    case REQUEST_AGAIN:
        return begin_again(lobby, next, request.hour, error);
    case REQUEST_PRACTICE:
        return begin_practice(lobby, next, error);
    case REQUEST_DAILY:
        return begin_daily(lobby, next, error);
    case REQUEST_QUEST:
        return begin_quest(lobby, next, request.path, error);
    case REQUEST_RESUME:
        return resume(lobby, next, request.path, error);
    default:
        return watch_from_menu(lobby->console, request.path, next, lobby->game->runner.ui, error);
    }
}

static bool is_under_way(const Ui *ui) {
    return ui->session->now.status == GAME_PLAYING && ui->session->now.turn > 0;
}

/* Leaving a run that could not be saved takes asking twice. */
static bool warn_of_loss(Lobby *lobby) {
    Ui *ui = lobby->game->runner.ui;
    if (lobby->game->recorder) {
        recorder_save(lobby->game->recorder);
    }
    bool warns = ui->warning && is_under_way(ui) && !lobby->has_warned_of_loss;
    if (warns) {
        page_open_bulletin(ui, "Not saved",
                           "This run is not being saved, so another would end it for good.\n"
                           "Ask again to leave it all the same.");
    }
    lobby->has_warned_of_loss |= warns;
    return warns;
}

static void answer(Lobby *lobby, Request request) {
    Ui *ui = lobby->game->runner.ui;
    OpenGame next = {0};
    Error error = {0};
    if (warn_of_loss(lobby)) {
        return;
    }
    if (!open_next(lobby, request, &next, &error)) {
        open_game_free(&next);
        if (error.status != STATUS_OK) {
            page_open_bulletin(ui, "That cannot be opened", error.message);
        }
        return;
    }
    if (is_under_way(ui) && !ui->warning) {
        ui_say(next.runner.ui, INK_FAINT, "The run that you left is under Past runs.");
    }
    open_game_free(lobby->game);
    *lobby->game = next;
    lobby->has_warned_of_loss = false;
    lobby->console->live = NULL;
}

Status lobby_play(Console *console, OpenGame *game) {
    Lobby lobby = {.console = console, .game = game};
    terminal_host_open(&lobby.host, console);
    if (*console->settings.warning) {
        ui_say(game->runner.ui, INK_WARNING, "%s", console->settings.warning);
    }
    while (!game->runner.ui->wants_to_quit) {
        Ui *ui = game->runner.ui;
        terminal_host_serve(&lobby.host, ui);
        ui->is_practice = open_game_setup(game)->is_taken_over;
        console_run(console, ui);
        Request request = ui->request;
        ui->request = (Request){0};
        if (ui->wants_to_quit) {
            break;
        }
        if (console->live && (!request.kind || request.kind == REQUEST_AGAIN)) {
            live_reload(console->live, open_game_setup(game), &console->settings, &game->runner.ui,
                        !request.kind);
        } else {
            answer(&lobby, request);
        }
    }
    terminal_host_close(&lobby.host);
    Status status = console_leave(console, game->runner.ui, game->recorder);
    game->recorder = NULL;
    open_game_free(game);
    return status;
}
