/* The calls that take or give text. obx.h is their header. They borrow a screen for the game, so
 * that a line does here just what it does in a script. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/failure.h"
#include "api/game.h"
#include "replay/operands.h"
#include "replay/recorder.h"
#include "replay/setup_write.h"
#include "session/maps.h"

/* What a call holds, so that it is freed even if memory runs out. */
typedef struct {
    ObxGame *game;
    const char *input;
    Stock *stock;
    Ui *ui;
    Line *line;
    Statement statement;
} Call;

static void remember(void *game, Ui *ui, Action action) {
    (void)ui;
    game_remember(game, HISTORY_IN_FULL, &action);
}

static Ui *borrow_screen(Call *call) {
    if (!call->ui) {
        Settings settings;
        settings_init(&settings);
        call->ui = ui_new(call->game->session, &settings, call->game->stock->parser->setup.size);
        call->ui->on_action = remember;
        call->ui->listener = call->game;
    }
    return call->ui;
}

static void finish(Call *call) {
    if (call->ui) {
        call->ui->session = NULL;
    }
    ui_free(call->ui);
    free(call->line);
    statement_free(&call->statement);
    stock_release(call->stock);
}

/* A screen keeps notes in any kind of map, so these calls always take turns. */
static ObxResult call_on_game(ObxGame *game, ObxResult (*job)(void *call), const char *input) {
    ObxResult result = game_check(game);
    if (result != OBX_OK) {
        return result;
    }
    Call call = {game, .input = input};
    pthread_mutex_lock(&game->stock->turn);
    session_maps_claim(game->session);
    result = failure_guard(job, &call);
    finish(&call);
    pthread_mutex_unlock(&game->stock->turn);
    return game->session->is_spoilt ? failure_of_memory() : result;
}

static ObxResult fail_at(const Line *line, const char *message) {
    Error error;
    line_fail(line, 0, &error, "%s", message);
    return failure_set(OBX_BAD_ARGUMENT, "%s", error.message);
}

static ObxResult carry_out(Call *call, const Line *line, const Statement *statement) {
    Session *session = call->game->session;
    if (statement_expects_hash(statement)) {
        char hash[17];
        snprintf(hash, sizeof hash, "%016" PRIx64, session_hash(session));
        return strcasecmp(hash, statement->text) == 0
                   ? OBX_OK
                   : fail_at(line, "the game has diverged: this is not its hash");
    }
    if (statement->kind != STATEMENT_COMMAND) {
        return fail_at(line, "the library takes only actions, travel and 'expect hash'");
    }
    Ui *ui = borrow_screen(call);
    session->trouble = NULL;
    ui_command(ui, &statement->command);
    if (session->trouble) {
        return failure_set(OBX_UNREADABLE, "%s", session->trouble->message);
    }
    return strcmp(ui->last, UI_ALL_WELL) == 0 ? OBX_OK : failure_set(OBX_REFUSED, "%s", ui->last);
}

static ObxResult command(void *self) {
    Call *call = self;
    Error error;
    Line *line = call->line = memory_resize(NULL, 1, sizeof *line);
    size_t length = strcspn(call->input, "\r\n");
    if (call->input[length + strspn(call->input + length, "\r\n")] != '\0') {
        return failure_set(OBX_BAD_ARGUMENT, "a command is one line");
    }
    line->file = "command";
    line->number = 1;
    line->bytes = call->input;
    line->length = length;
    if (!line_split(line, &error) ||
        (line->count == 0 && !line_fail(line, 0, &error, "a command is missing")) ||
        !statement_parse(call->game->stock->grammar, line, &call->statement, &error)) {
        return failure_set(OBX_BAD_ARGUMENT, "%s", error.message);
    }
    return carry_out(call, line, &call->statement);
}

ObxResult obx_command(ObxGame *game, const char *line) {
    return line ? call_on_game(game, command, line) : failure_of_null("the line");
}

static ObxResult start_game(Call *call) {
    Error error;
    if (call->game) {
        return OBX_OK;
    }
    if (!stock_open(call->stock, &error)) {
        return failure_set(OBX_BAD_ARGUMENT, "%s", error.message);
    }
    call->game = game_new(call->stock);
    return call->game ? OBX_OK : OBX_NO_MEMORY;
}

static ObxResult take_line(Call *call, const char *bytes, size_t length) {
    Parser *parser = call->stock->parser;
    Error error;
    Parsed parsed = parser_feed(parser, bytes, length, &error);
    if (parsed >= PARSED_FAULT) {
        return failure_set(OBX_BAD_ARGUMENT, "%s", error.message);
    }
    if (parsed != PARSED_STATEMENTS) {
        return OBX_OK;
    }
    ObxResult result = start_game(call);
    return result == OBX_OK ? carry_out(call, &parser->line, parser->statements) : result;
}

static ObxResult read_script(void *self) {
    Call *call = self;
    Error error;
    call->stock = stock_new();
    for (const char *rest = call->input; *rest;) {
        size_t length = strcspn(rest, "\n");
        ObxResult result = take_line(call, rest, length);
        if (result < 0) {
            return result;
        }
        rest += length + (rest[length] == '\n');
    }
    if (!parser_finish(call->stock->parser, &error)) {
        return failure_set(OBX_BAD_ARGUMENT, "%s", error.message);
    }
    ObxResult result = start_game(call);
    return result == OBX_OK ? game_check(call->game) : result;
}

ObxGame *obx_new(const char *script) {
    Call call = {.input = script};
    ObxResult result = script ? failure_guard(read_script, &call) : failure_of_null("the script");
    finish(&call);
    if (result != OBX_OK) {
        obx_free(call.game);
        return NULL;
    }
    return call.game;
}

static ObxResult write_recording(void *self) {
    ObxGame *game = ((Call *)self)->game;
    Session *session = game->session;
    Setup *setup = &game->stock->parser->setup;
    setup->seed = session->setup.seed;
    text_clear(&game->text);
    /* No map is below the root's own folder, so each is named by its whole path. */
    setup_write(setup, &session->atlas, "/", &game->text);
    history_spell(&game->history, &game->stock->numbering, setup->rules, &game->text);
    recorder_write_standing(session, &game->text);
    return OBX_OK;
}

const char *obx_recording(ObxGame *game) {
    return call_on_game(game, write_recording, NULL) == OBX_OK ? game->text.bytes : NULL;
}

static ObxResult write_screen(void *self) {
    Call *call = self;
    text_clear(&call->game->text);
    screen_to_text(ui_draw(borrow_screen(call)), &call->game->text);
    return OBX_OK;
}

const char *obx_screen(ObxGame *game) {
    return call_on_game(game, write_screen, NULL) == OBX_OK ? game->text.bytes : NULL;
}
