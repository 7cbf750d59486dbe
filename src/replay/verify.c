#include "replay/verify.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "base/file.h"
#include "replay/complain.h"
#include "replay/expect.h"
#include "replay/frame_path.h"

static bool check_hash(Runner *runner, const Statement *statement, Error *error) {
    char hash[17];
    int64_t turn = runner->ui->session->now.turn;
    snprintf(hash, sizeof hash, "%016" PRIx64, session_hash(runner->ui->session));
    if (strcasecmp(hash, statement->text) != 0) {
        return error_set(error, STATUS_INVALID,
                         "the game diverged between turns %" PRId64 " and %" PRId64
                         ": expected hash %s, but the actual value is %s",
                         runner->bookmark.checked_turn, turn, statement->text, hash);
    }
    runner->bookmark.checked_turn = turn;
    return true;
}

static bool check_frame(Runner *runner, const char *name, const Text *screen, Error *error,
                        Text *detail) {
    const char *script = runner->parser->line.file;
    char *path = path_beside(script, name);
    Frame frame = {.path = path,
                   .is_local = frame_path_is_local(script, name),
                   .updates = runner->updates,
                   .forces = runner->forces,
                   .inputs = &runner->inputs};
    bool ok = expect_frame(screen, &frame, error, detail);
    if (!inputs_have(&runner->frames, path)) {
        inputs_add(&runner->frames, path);
    }
    free(path);
    return ok;
}

bool runner_verify(Runner *runner, const Statement *statement) {
    Error error;
    Text screen = {0};
    Text detail = {0};
    bool ok = true;
    if (statement_expects_hash(statement)) {
        ok = check_hash(runner, statement, &error);
    } else if (runner->only_hashes) {
        return true;
    } else if (statement->kind == STATEMENT_EXPECT_FIELD) {
        ok = expect_field(runner->ui, runner->bookmark.told, statement, &error);
    } else {
        screen_to_text(ui_draw(runner->ui), &screen);
        ok = statement->kind == STATEMENT_EXPECT_SCREEN
                 ? expect_screen(&screen, statement, &error, &detail)
                 : check_frame(runner, statement->text, &screen, &error, &detail);
    }
    if (!ok && !runner_complain_at(runner, statement->line, statement->column, &error) &&
        runner->complaints) {
        fputs(text_string(&detail), runner->complaints);
        if (runner->failed_goto.status != STATUS_OK) {
            text_print_line(runner->complaints, "%s", runner->failed_goto.message);
        }
    }
    text_free(&screen);
    text_free(&detail);
    return ok;
}
