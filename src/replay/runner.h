/* Runs a script against a game. */
#pragma once

#include "replay/parser.h"
#include "replay/saves.h"

#define SCRIPT_BYTE_LIMIT (100 << 20)

typedef struct Runner Runner;

/* Starts as {0}, with any of the first group set. */
struct Runner {
    FILE *out;        /* for `print`; NULL to print nothing */
    FILE *complaints; /* NULL to keep them in `error` alone */
    bool is_quiet;    /* see Setup */
    bool updates;     /* `expect frame` writes its file */
    bool forces;      /* even one that is not local: see frame_path.h */
    Inputs inputs;    /* scripts and maps, which no frame may replace; the runner adds to them */
    bool only_hashes; /* other expectations are skipped: they may rest on a size or a wording */
    /* Each may be NULL. `on_start` may set the game's own listener. */
    void (*on_start)(void *listener, Ui *ui);
    void (*on_step)(void *listener, Ui *ui); /* after each key and each line */
    void *listener;

    Ui *ui; /* NULL until the first command, or if the game could not start */
    Parser *parser;
    Inputs frames; /* that were compared or written */
    Status status;
    Error error;         /* the first */
    bool is_torn;        /* a recording's last line had no end, and was dropped */
    size_t whole_length; /* of the file without that line */

    bool is_live;
    Bookmark bookmark;
    Saves saves;
    uint64_t executed; /* statements */
    int32_t notes;     /* about commands that failed */
    Error failed_goto; /* where and why, if the latest `goto` did not arrive */
};

/* Checks the syntax of the whole script, then runs it up to its first failure. `path` must outlive
 * the runner. */
Status runner_run_text(Runner *runner, const char *path, const Text *text);
Status runner_run_file(Runner *runner, const char *path);
/* Runs each line as it arrives. A bad line is answered on `out`, and the game goes on. */
Status runner_run_live(Runner *runner, int descriptor);
void runner_free(Runner *runner);
