#include "replay/runner.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "replay/expect.h"

#define SYNTAX_ERROR_LIMIT 20
#define LIVE_BUFFER (2 * LINE_LIMIT + 2)

/* Always false. */
static bool complain(Runner *runner, const Error *error) {
    if (runner->status == STATUS_OK) {
        runner->error = *error;
    }
    runner->status = status_worst(runner->status, error->status);
    if (runner->is_live) {
        Text safe = {0};
        text_append_safe(&safe, error->message);
        Text quoted = {0};
        state_write_string(text_string(&safe), &quoted);
        fprintf(runner->out, "{\"error\":%s}\n", quoted.bytes);
        text_free(&quoted);
        text_free(&safe);
    }
    if (runner->complaints) {
        fflush(runner->out);
        text_print_line(runner->complaints, "%s", error->message);
    }
    return false;
}

static bool complain_at(Runner *runner, int32_t line, int32_t column, const Error *cause) {
    Error error;
    const char *file = runner->parser->line.file;
    if (line > 0) {
        error_set(&error, cause->status, "%s:%d:%d: error: %.800s", file, line, column,
                  cause->message);
    } else {
        error_set(&error, cause->status, "%s: error: %.800s", file, cause->message);
    }
    return complain(runner, &error);
}

static bool start_game(Runner *runner) {
    Settings settings;
    Error error;
    settings_init(&settings);
    runner->ui = setup_start(&runner->parser->setup, &settings, &error);
    if (runner->ui && runner->on_start) {
        runner->on_start(runner->listener, runner->ui);
    }
    return runner->ui || complain_at(runner, 0, 0, &error);
}

static bool check_hash(Runner *runner, const Statement *statement, Error *error) {
    char hash[17];
    int64_t turn = runner->ui->game.turn;
    snprintf(hash, sizeof hash, "%016" PRIx64, game_hash(&runner->ui->game));
    if (strcasecmp(hash, statement->text) != 0) {
        return error_set(error, STATUS_INVALID,
                         "the game diverged between turns %" PRId64 " and %" PRId64
                         ": expected hash %s, but the actual value is %s",
                         runner->checked_turn, turn, statement->text, hash);
    }
    runner->checked_turn = turn;
    return true;
}

static bool check(Runner *runner, const Statement *statement) {
    Error error;
    Text screen = {0};
    Text detail = {0};
    bool ok = true;
    if (statement->kind == STATEMENT_EXPECT_FIELD && statement->comparison == COMPARE_EQUAL &&
        strcasecmp(statement->field, "hash") == 0) {
        ok = check_hash(runner, statement, &error);
    } else if (runner->only_hashes) {
        return true;
    } else if (statement->kind == STATEMENT_EXPECT_FIELD) {
        ok = expect_field(runner->ui, runner->told, statement, &error);
    } else {
        char *path = path_beside(runner->parser->line.file, statement->text);
        screen_to_text(ui_draw(runner->ui), &screen);
        ok = statement->kind == STATEMENT_EXPECT_SCREEN
                 ? expect_screen(&screen, statement, &error, &detail)
                 : expect_frame(&screen, path, runner->updates, &error, &detail);
        free(path);
    }
    if (!ok && !complain_at(runner, statement->line, statement->column, &error) &&
        runner->complaints) {
        fputs(text_string(&detail), runner->complaints);
    }
    text_free(&screen);
    text_free(&detail);
    return ok;
}

static void print(Runner *runner, const Statement *statement) {
    Ui *ui = runner->ui;
    Text text = {0};
    if (statement->kind == STATEMENT_PRINT_SCREEN) {
        screen_to_text(ui_draw(ui), &text);
    } else if (statement->kind == STATEMENT_PRINT_STATE) {
        state_write(ui, runner->told, &text);
        runner->told = ui->log.serial;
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

static bool execute(Runner *runner, const Statement *statements, size_t count) {
    bool ok = true;
    for (const Statement *statement = statements; ok && statement < statements + count;
         statement++) {
        if (statement->kind == STATEMENT_COMMAND) {
            ui_command(runner->ui, &statement->command);
            tell_step(runner);
        } else if (statement->kind == STATEMENT_KEYS) {
            press(runner, statement);
        } else if (statement->kind == STATEMENT_SIZE) {
            ui_resize(runner->ui, statement->command.size);
            tell_step(runner);
        } else if (statement->kind == STATEMENT_REPEAT) {
            bool is_idle = true;
            for (size_t i = 1; is_idle && i < statement->length; i++) {
                is_idle =
                    statement[i].kind == STATEMENT_REPEAT || statement[i].kind == STATEMENT_END;
            }
            for (int32_t i = 0; ok && !is_idle && i < statement->command.count; i++) {
                ok = execute(runner, statement + 1, statement->length - 1);
            }
            statement += statement->length;
        } else if (statement->kind < STATEMENT_PRINT_STATE) {
            ok = check(runner, statement);
        } else if (runner->out) {
            print(runner, statement);
            ok = !ferror(runner->out);
        }
    }
    return ok;
}

/* False if nothing more should be read. */
static bool take_line(Runner *runner, const char *bytes, size_t length) {
    Parser *parser = runner->parser;
    Setup *setup = &parser->setup;
    Error error;
    Parsed parsed = parser_feed(parser, bytes, length, &error);
    if (parsed == PARSED_STATEMENTS) {
        return (runner->ui || start_game(runner)) &&
               (execute(runner, parser->statements, parser->count) || runner->is_live);
    }
    if (parsed == PARSED_MAP && runner->is_live &&
        !setup_open_map(setup, &setup->maps[setup->map_count - 1], &error)) {
        complain_at(runner, parser->line.number, 1, &error);
        setup_drop_last_map(setup);
    } else if (parsed >= PARSED_FAULT) {
        complain(runner, &error);
    }
    return parsed != PARSED_FUTURE;
}

static void note_torn_line(Runner *runner, const Parser *parser) {
    runner->is_torn = true;
    if (runner->complaints) {
        text_print_line(runner->complaints, "%s:%d:1: note: the last line is torn, and is dropped",
                        parser->line.file, parser->line.number + 1);
    }
}

static size_t line_length(const char *at, size_t left) {
    const char *end = memchr(at, '\n', left);
    return end ? (size_t)(end - at) : left;
}

static bool check_syntax(Runner *runner, const char *path, const Text *text) {
    Parser *parser = parser_new(path);
    const char *bytes = text_string(text);
    int32_t faults = 0;
    Error error;
    runner->whole_length = text->length;
    for (size_t at = 0; at < text->length && faults < SYNTAX_ERROR_LIMIT;) {
        size_t length = line_length(bytes + at, text->length - at);
        if (at + length == text->length && parser->setup.is_recorded) {
            runner->whole_length = at;
            note_torn_line(runner, parser);
            break;
        }
        Parsed parsed = parser_feed(parser, bytes + at, length, &error);
        if (parsed >= PARSED_FAULT) {
            complain(runner, &error);
            /* Text in another encoding would fail on every line. */
            faults += parsed == PARSED_FUTURE || memchr(bytes + at, '\0', length)
                          ? SYNTAX_ERROR_LIMIT
                          : 1;
        }
        at += length + 1;
    }
    if (faults == 0 && !parser_finish(parser, &error)) {
        complain(runner, &error);
    }
    parser_free(parser);
    return runner->status == STATUS_OK;
}

Status runner_run_text(Runner *runner, const char *path, const Text *text) {
    bool goes_on = check_syntax(runner, path, text);
    runner->parser = parser_new(path);
    for (size_t at = 0; goes_on && at < runner->whole_length;) {
        size_t length = line_length(text->bytes + at, runner->whole_length - at);
        goes_on = take_line(runner, text->bytes + at, length);
        at += length + 1;
    }
    if (goes_on && !runner->ui) {
        start_game(runner);
    }
    return runner->status;
}

Status runner_run_file(Runner *runner, const char *path) {
    Text text = {0};
    Error error;
    if (file_read(path, SCRIPT_BYTE_LIMIT, &text, &error)) {
        runner_run_text(runner, path, &text);
    } else {
        error.status = STATUS_TROUBLE;
        complain(runner, &error);
    }
    text_free(&text);
    return runner->status;
}

/* Output is flushed only before a read that may wait, which is as soon as anyone could use it. */
Status runner_run_live(Runner *runner, int descriptor) {
    char *buffer = memory_new(LIVE_BUFFER, 1);
    size_t held = 0;
    size_t discarded = 0; /* of a line that is too long */
    bool goes_on = true;
    Error error;
    runner->is_live = true;
    runner->parser = parser_new("-");
    while (goes_on && fflush(runner->out) == 0) {
        ssize_t count = read(descriptor, buffer + held, LIVE_BUFFER - held);
        if (count < 0 && errno != EINTR) {
            error_from_errno(&error, "read", "standard input");
            goes_on = complain(runner, &error);
        }
        if (count == 0) {
            break;
        }
        held += count > 0 ? (size_t)count : 0;
        size_t at = 0;
        for (size_t length; goes_on && at + (length = line_length(buffer + at, held - at)) < held;
             at += length + 1) {
            goes_on = discarded > 0 || take_line(runner, buffer + at, length);
            discarded = 0;
        }
        if (goes_on && (held - at > LINE_LIMIT + 1 || discarded > 0)) {
            goes_on = (discarded > 0 || take_line(runner, buffer + at, held - at)) &&
                      discarded < SCRIPT_BYTE_LIMIT;
            discarded += held - at;
            at = held;
        }
        held -= at;
        memmove(buffer, buffer + at, held);
    }
    if (goes_on && held > 0 && runner->parser->setup.is_recorded) {
        note_torn_line(runner, runner->parser);
    } else if (goes_on && held > 0) {
        goes_on = take_line(runner, buffer, held);
    }
    if (goes_on && !parser_finish(runner->parser, &error)) {
        complain(runner, &error);
    }
    free(buffer);
    return runner->status;
}

void runner_free(Runner *runner) {
    ui_free(runner->ui);
    if (runner->parser) {
        parser_free(runner->parser);
    }
}
