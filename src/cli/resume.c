/* obx resume, and obx alone: carry on with a recorded game. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/options.h"
#include "replay/run_links.h"
#include "replay/runner.h"
#include "replay/runs.h"

typedef struct {
    Runner runner;
    Recorder *recorder;
} Saved;

static void saved_free(Saved *saved) {
    if (saved->recorder) {
        recorder_close(saved->recorder, &(Error){0});
    }
    runner_free(&saved->runner);
}

/* Locks it and replays it. The file is not changed. */
static bool saved_open(Saved *saved, const char *path, Error *error) {
    Text contents = {0};
    *saved = (Saved){.runner = {.only_hashes = true},
                     .recorder = recorder_reopen(path, &contents, error)};
    bool ok = saved->recorder != NULL;
    progress_begin("replaying");
    if (ok && runner_run_text(&saved->runner, path, &contents) != STATUS_OK) {
        *error = saved->runner.error;
        ok = false;
    }
    progress_end();
    /* A file cut just after the word `recorded` has no whole line to append to. */
    bool is_recording = ok && saved->runner.parser->setup.is_recorded &&
                        contents.bytes[saved->runner.whole_length - 1] == '\n';
    text_free(&contents);
    return ok &&
           (is_recording ||
            error_set(error, STATUS_TROUBLE,
                      "%s is a script, not a recording; 'obx replay --watch' can take it over",
                      path));
}

static Status saved_play(Saved *saved, Console *console, const char *notice) {
    Ui *ui = saved->runner.ui;
    Recorder *recorder = saved->recorder;
    Error error;
    if (!console_open(console, &error)) {
        return error_print(&error);
    }
    ui_hand_over(ui, &console->settings);
    if (ui->session->now.status == GAME_PLAYING && ui->session->now.turn > 0) {
        ui_say(ui, INK_TITLE, "You carry on at turn %" PRId64 ".", ui->session->now.turn);
    }
    if (saved->runner.is_torn) {
        recorder_cut(recorder, saved->runner.whole_length);
        ui_say(ui, INK_WARNING, "The recording's last line was torn, and is dropped.");
    }
    if (*notice) {
        ui_say(ui, INK_WARNING, "%s", notice);
    }
    recorder_attach(recorder, ui);
    if (ui->session->now.status == GAME_PLAYING) {
        run_links_add(ui->recording);
    }
    saved->recorder = NULL;
    return console_play(console, ui, recorder);
}

static Status resume_file(Console *console, const char *path) {
    Saved saved;
    Error error;
    Status status =
        saved_open(&saved, path, &error) ? saved_play(&saved, console, "") : error_print(&error);
    saved_free(&saved);
    return status;
}

static Status start_afresh(Console *console, const char *notice) {
    Setup setup;
    play_default_setup(&setup);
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
        Saved saved;
        Error error;
        if (run_read_ending(&runs.runs[i])) {
            continue;
        }
        if (saved_open(&saved, runs.runs[i].path, &error)) {
            has_played = saved.runner.ui->session->now.status == GAME_PLAYING;
            status = has_played ? saved_play(&saved, console, text_string(&notice)) : status;
        } else if (notice.length == 0) {
            first = error;
            text_format(&notice, "Run %s is %s, and is left alone.", path_name(runs.runs[i].path),
                        saved.recorder ? "damaged (see obx resume --list)"
                                       : "in use or unreadable");
        }
        saved_free(&saved);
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
    struct tm parts;
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", localtime_r(&run->changed.tv_sec, &parts));
    text_print_line(stdout, "%s  %5d %6" PRId64 "  %-7s %6" PRId64 "  %-11s  %s%s%s%s", when,
                    run->depth, run->turn, results[run->result], run->score, mark, run->path,
                    *run->story ? "  " : "", run->story,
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
        if (!run->is_taken_over && run->score > (best ? best->score : 0)) {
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
