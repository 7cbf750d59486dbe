#include "replay/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "replay/complain.h"
#include "replay/execute.h"

#define SYNTAX_ERROR_LIMIT 20
#define LIVE_BUFFER (2 * LINE_LIMIT + 2)

static bool start_game(Runner *runner) {
    Settings settings;
    Error error;
    settings_init(&settings);
    runner->ui = setup_start(&runner->parser->setup, &settings, &error);
    inputs_add_all(&runner->inputs, &runner->parser->setup.inputs);
    if (runner->ui && runner->on_start) {
        runner->on_start(runner->listener, runner->ui);
    }
    return runner->ui || runner_complain_at(runner, 0, 0, &error);
}

/* False if nothing more should be read. */
static bool take_line(Runner *runner, const char *bytes, size_t length) {
    Parser *parser = runner->parser;
    Setup *setup = &parser->setup;
    Error error;
    Parsed parsed = parser_feed(parser, bytes, length, &error);
    if (parsed == PARSED_STATEMENTS) {
        return (runner->ui || start_game(runner)) &&
               (runner_execute(runner, parser->statements, parser->count) || runner->is_live);
    }
    if (parsed == PARSED_MAP && runner->is_live &&
        !setup_open_map(setup, &setup->maps[setup->map_count - 1], &error)) {
        runner_complain_at(runner, parser->line.number, 1, &error);
        setup_drop_last_map(setup);
    } else if (parsed >= PARSED_FAULT) {
        runner_complain(runner, &error);
    }
    return parsed != PARSED_FUTURE;
}

static void note_torn_line(Runner *runner, const Parser *parser) {
    runner->is_torn = true;
    if (runner->complaints) {
        text_print_line(
            runner->complaints,
            "%s:%d:1: note: the last line has no newline, so it is taken as torn, and is dropped",
            parser->line.file, parser->line.number + 1);
    }
}

static size_t line_length(const char *at, size_t left) {
    const char *end = memchr(at, '\n', left);
    return end ? (size_t)(end - at) : left;
}

static bool check_syntax(Runner *runner, const char *path, const Text *text) {
    Parser *parser = parser_new(path);
    parser->trusts_expectations = runner->only_hashes;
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
            runner_complain(runner, &error);
            /* Text in another encoding would fail on every line. */
            faults += parsed == PARSED_FUTURE || memchr(bytes + at, '\0', length)
                          ? SYNTAX_ERROR_LIMIT
                          : 1;
        }
        at += length + 1;
    }
    if (faults == 0 && !parser_finish(parser, &error)) {
        runner_complain(runner, &error);
    }
    parser_free(parser);
    return runner->status == STATUS_OK;
}

static bool take_lines(Runner *runner, const Text *text) {
    for (size_t at = 0; at < runner->whole_length;) {
        size_t length = line_length(text->bytes + at, runner->whole_length - at);
        if (!take_line(runner, text->bytes + at, length)) {
            return false;
        }
        at += length + 1;
    }
    return true;
}

Status runner_run_text(Runner *runner, const char *path, const Text *text) {
    bool is_sound = check_syntax(runner, path, text);
    runner->parser = parser_new(path);
    runner->parser->trusts_expectations = true;
    runner->parser->setup.is_quiet = runner->is_quiet;
    if (is_sound && take_lines(runner, text) && !runner->ui) {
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
        Error placeless;
        error_set(&placeless, STATUS_TROUBLE, "obx: %.900s", error.message);
        runner_complain(runner, &placeless);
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
        progress_clear();
        ssize_t count = read(descriptor, buffer + held, LIVE_BUFFER - held);
        if (count < 0 && errno != EINTR) {
            error_from_errno(&error, "read", "standard input");
            goes_on = runner_complain(runner, &error);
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
        runner_complain(runner, &error);
    }
    free(buffer);
    return runner->status;
}

void runner_free(Runner *runner) {
    saves_free(&runner->saves);
    ui_free(runner->ui);
    inputs_free(&runner->inputs);
    inputs_free(&runner->frames);
    if (runner->parser) {
        parser_free(runner->parser);
    }
}
