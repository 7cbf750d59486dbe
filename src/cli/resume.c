/* obx resume, and obx alone: carry on with a recorded game. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/lobby.h"
#include "cli/options.h"
#include "cli/play.h"
#include "replay/runs.h"

static bool reopen(OpenGame *game, const char *path, Error *error) {
    progress_begin("replaying");
    bool ok = open_game_reopen(game, path, error);
    progress_end();
    return ok;
}

static Status carry_on(OpenGame *game, Console *console, const char *notice) {
    Error error;
    if (!console_open(console, &error)) {
        return error_print(&error);
    }
    open_game_carry_on(game, &console->settings);
    if (*notice) {
        ui_say(game->runner.ui, INK_WARNING, "%s", notice);
    }
    return lobby_play(console, game);
}

static Status resume_file(Console *console, const char *path) {
    OpenGame saved = {0};
    Error error;
    Status status =
        reopen(&saved, path, &error) ? carry_on(&saved, console, "") : error_print(&error);
    open_game_free(&saved);
    return status;
}

static Status start_afresh(Console *console, const char *notice) {
    Setup setup;
    open_game_default_setup(&setup);
    Status status = play_new_game(console, &setup, NULL, notice);
    setup_free(&setup);
    return status;
}

/* A run that cannot be opened is passed over and left as it is. */
static Status resume_latest(Console *console, bool or_start) {
    Runs runs = runs_list();
    Error first = {STATUS_TROUBLE, "there is no unfinished run; 'obx play' starts one"};
    Text notice = {0};
    Status status = STATUS_OK;
    bool has_played = false;
    for (size_t i = 0; !has_played && i < runs.count; i++) {
        OpenGame saved = {0};
        Error error;
        if (run_read_ending(&runs.runs[i])) {
            continue;
        }
        if (reopen(&saved, runs.runs[i].path, &error)) {
            has_played = saved.runner.ui->session->now.status == GAME_PLAYING;
            status = has_played ? carry_on(&saved, console, text_string(&notice)) : status;
        } else if (notice.length == 0) {
            first = error;
            text_format(&notice, "Run %s is %s, and is left alone.", path_name(runs.runs[i].path),
                        saved.recorder ? "damaged (see obx resume --list)"
                                       : "in use or unreadable");
        }
        open_game_free(&saved);
    }
    if (!has_played) {
        status = or_start ? start_afresh(console, text_string(&notice)) : error_print(&first);
    }
    text_free(&notice);
    runs_free(&runs);
    return status;
}

static void print_run(const Run *run, const char *mark) {
    static const char *const results[] = {"playing", "dead", "won", "damaged"};
    char when[32];
    char quest[sizeof run->quest + sizeof "  ()"] = "";
    struct tm parts;
    if (*run->quest) {
        snprintf(quest, sizeof quest, "  (%s)", run->quest);
    }
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", localtime_r(&run->changed.tv_sec, &parts));
    text_print_line(stdout, "%s  %5d %6" PRId64 "  %-7s %6" PRId64 "  %-11s  %s%s%s%s%s", when,
                    run->depth, run->turn, results[run->result], run->score, mark, run->path,
                    *run->story ? "  " : "", run->story, quest,
                    run->is_taken_over ? "  (taken over)" : "");
}

/* Oldest first, so that the latest stays in view. */
static Status list_runs(void) {
    Runs runs = runs_list();
    const Run *best = NULL;
    progress_begin("reading");
    for (size_t i = 0; i < runs.count; i++) {
        progress_update("runs", (int64_t)i, (int64_t)runs.count);
        Run *run = &runs.runs[i];
        run_examine(run);
        if (!run->is_taken_over && !*run->quest && run->score > (best ? best->score : 0)) {
            best = run;
        }
    }
    progress_end();
    if (runs.count == 0) {
        fputs("There are no runs yet; 'obx' starts one.\n", stderr);
    } else {
        puts("PLAYED            DEPTH  TURNS  RESULT   SCORE               RECORDING");
    }
    for (size_t i = runs.count; i-- > 0;) {
        bool is_best = &runs.runs[i] == best;
        print_run(&runs.runs[i], i == 0    ? (is_best ? "latest best" : "latest")
                                 : is_best ? "best"
                                           : "");
    }
    runs_free(&runs);
    return STATUS_OK;
}

static Status resume(int argc, char **argv, bool or_start) {
    static const struct option options[] = {
        {"list", no_argument, NULL, 'l'}, {"ascii", no_argument, NULL, 'a'}, {0}};
    bool lists = false;
    bool ascii = false;
    for (int option; (option = options_next(argc, argv, "", options)) != OPTION_END;) {
        if (option == OPTION_BAD) {
            return STATUS_TROUBLE;
        }
        lists |= option == 'l';
        ascii |= option == 'a';
    }
    if (argc - optind > !lists) {
        return options_fail("resume", lists ? "'--list' takes no file" : "name one recording");
    }
    Console console;
    Error error;
    if (lists) {
        return list_runs();
    }
    if (!console_prepare(&console, ascii, &error)) {
        return error_print(&error);
    }
    return optind < argc ? resume_file(&console, argv[optind]) : resume_latest(&console, or_start);
}

Status command_resume(int argc, char **argv) {
    return resume(argc, argv, false);
}

Status command_continue(int argc, char **argv) {
    return resume(argc, argv, true);
}
