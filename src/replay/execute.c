#include "replay/execute.h"

#include <inttypes.h>
#include <string.h>

#include "base/progress.h"
#include "replay/complain.h"
#include "replay/outlook.h"
#include "replay/state.h"
#include "replay/verify.h"

#define NOTE_LIMIT 20
#define STATEMENTS_BETWEEN_PROGRESS 64

static void print(Runner *runner, const Statement *statement) {
    Ui *ui = runner->ui;
    Text text = {0};
    progress_clear();
    if (statement->kind == STATEMENT_PRINT_SCREEN) {
        screen_to_text(ui_draw(ui), &text);
    } else if (statement->kind == STATEMENT_PRINT_STATE) {
        state_write(ui, runner->bookmark.told, &text);
        runner->bookmark.told = ui->log.serial;
    } else if (statement->kind == STATEMENT_PRINT_MAP) {
        outlook_write_map(ui->session, &text);
    } else if (statement->kind == STATEMENT_PRINT_ACTIONS) {
        outlook_write_actions(ui->session, &text);
    } else if (!state_write_path(ui, statement->command.point, &text) && runner->complaints) {
        text_print_line(runner->complaints,
                        "%s:%d:%d: note: the search gave up after 4,000,000 cells",
                        runner->parser->line.file, statement->line, statement->column);
    }
    text_append(&text, statement->kind == STATEMENT_PRINT_SCREEN ? "" : "\n");
    fwrite(text.bytes, 1, text.length, runner->out);
    text_free(&text);
}

static void tell_step(Runner *runner) {
    if (runner->on_step) {
        runner->on_step(runner->listener, runner->ui);
    }
}

static void press(Runner *runner, const Statement *statement) {
    for (size_t i = 0; i < statement->length; i++) {
        ui_key(runner->ui, statement->keys[i]);
        tell_step(runner);
    }
}

/* A game goes on after any command that fails. But a test whose arena is not as it was written
 * checks something else, and the next command would wipe the reason out of `last`. */
static void note_failure(Runner *runner, const Statement *statement) {
    const Command *command = &statement->command;
    const Ui *ui = runner->ui;
    bool is_goto = command->verb == VERB_GOTO;
    if (!is_goto && command->verb != VERB_PLACE && command->verb != VERB_GIVE) {
        return;
    }
    Error note = {STATUS_OK, ""};
    if (strcmp(ui->last, UI_ALL_WELL) != 0) {
        error_set(&note, STATUS_INVALID, "%s:%d:%d: %s: this '%s' failed: %s",
                  runner->parser->line.file, statement->line, statement->column,
                  is_goto ? "note" : "warning", verb_info(command->verb)->name, ui->last);
    }
    if (is_goto) {
        runner->failed_goto = note;
    } else if (note.status != STATUS_OK && runner->complaints && !runner->is_live &&
               runner->notes < NOTE_LIMIT) {
        runner->notes++;
        progress_clear();
        fflush(runner->out);
        text_print_line(runner->complaints, "%s%s", note.message,
                        runner->notes == NOTE_LIMIT ? " (no more of these are shown)" : "");
    }
}

static void show_progress(Runner *runner, const Statement *statement) {
    if (++runner->executed % STATEMENTS_BETWEEN_PROGRESS == 0) {
        char place[256];
        snprintf(place, sizeof place, "%.200s:%d, turn %" PRId64, runner->parser->line.file,
                 statement->line, runner->ui->session->now.turn);
        progress_update(place, 0, 0);
    }
}

static bool holds_only_repeats(const Statement *body, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (body[i].kind != STATEMENT_REPEAT && body[i].kind != STATEMENT_END) {
            return false;
        }
    }
    return true;
}

static bool repeat(Runner *runner, const Statement *opening) {
    size_t count = opening->length - 1;
    int32_t times = holds_only_repeats(opening + 1, count) ? 0 : opening->command.count;
    for (int32_t i = 0; i < times; i++) {
        if (!runner_execute(runner, opening + 1, count)) {
            return false;
        }
    }
    return true;
}

static bool reset(Runner *runner, const Statement *statement, Error *error) {
    uint64_t seed = statement->has_seed ? statement->seed : runner->ui->session->setup.seed;
    if (!ui_restart(runner->ui, seed, error)) {
        return false;
    }
    runner->bookmark = (Bookmark){0};
    return true;
}

static bool jump(Runner *runner, const Statement *statement) {
    Error error;
    bool ok;
    if (statement->kind == STATEMENT_RESET) {
        ok = reset(runner, statement, &error);
    } else if (statement->kind == STATEMENT_SAVE) {
        ok = saves_keep(&runner->saves, statement->text, runner->ui, runner->bookmark, &error);
    } else {
        ok = saves_restore(&runner->saves, statement->text, runner->ui, &runner->bookmark, &error);
    }
    runner->parser->setup.seed = runner->ui->session->setup.seed;
    tell_step(runner);
    return ok || runner_complain_at(runner, statement->line, statement->column, &error);
}

static bool execute(Runner *runner, const Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_COMMAND:
        ui_command(runner->ui, &statement->command);
        note_failure(runner, statement);
        tell_step(runner);
        return true;
    case STATEMENT_KEYS:
        press(runner, statement);
        return true;
    case STATEMENT_SIZE:
        ui_resize(runner->ui, statement->command.size);
        tell_step(runner);
        return true;
    case STATEMENT_REPEAT:
        return repeat(runner, statement);
    case STATEMENT_RESET:
    case STATEMENT_SAVE:
    case STATEMENT_RESTORE:
        return jump(runner, statement);
    case STATEMENT_PRINT_STATE:
    case STATEMENT_PRINT_SCREEN:
    case STATEMENT_PRINT_PATH:
    case STATEMENT_PRINT_MAP:
    case STATEMENT_PRINT_ACTIONS:
        if (!runner->out) {
            return true;
        }
        print(runner, statement);
        return !ferror(runner->out);
    default:
        return runner_verify(runner, statement);
    }
}

bool runner_execute(Runner *runner, const Statement *statements, size_t count) {
    for (size_t i = 0; i < count; i++) {
        show_progress(runner, &statements[i]);
        if (!execute(runner, &statements[i])) {
            return false;
        }
        if (statements[i].kind == STATEMENT_REPEAT) {
            i += statements[i].length;
        }
    }
    return true;
}
