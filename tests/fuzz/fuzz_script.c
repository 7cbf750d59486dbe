/* The script reader, and whatever it lets through played on a small arena. No file is opened, and
 * counts and sizes are kept small. */
#include <string.h>

#include "gen/generate.h"
#include "replay/expect.h"
#include "replay/parser.h"

static void play(Ui *ui, Statement statement) {
    if (statement.kind == STATEMENT_COMMAND) {
        statement.command.count = int_min(statement.command.count, 16);
        ui_command(ui, &statement.command);
    } else if (statement.kind == STATEMENT_KEYS) {
        for (size_t i = 0; i < statement.length; i++) {
            ui_key(ui, statement.keys[i]);
            ui_draw(ui);
        }
    } else if (statement.kind == STATEMENT_SIZE) {
        ui_resize(ui, (Size){int_min(statement.command.size.w, 130),
                             int_min(statement.command.size.h, 50)});
    } else if (statement.kind == STATEMENT_EXPECT_FIELD) {
        expect_field(ui, 0, &statement, &(Error){0});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Settings settings;
    Error error;
    Grid grid = {0};
    Point start = generate_grid(STYLE_CAVE, (Size){12, 9}, 1, &grid);
    settings_init(&settings);
    Parser *parser = parser_new("fuzz.replay");
    Map *map = map_from_grid(&grid, start);
    Ui *ui = NULL;
    for (size_t at = 0; at < length;) {
        const uint8_t *end = memchr(bytes + at, '\n', length - at);
        size_t line = end ? (size_t)(end - bytes) - at : length - at;
        bool is_ready =
            parser_feed(parser, (const char *)bytes + at, line, &error) == PARSED_STATEMENTS;
        if (is_ready && !ui) {
            SessionSetup setup = {.rules = parser->setup.rules, .mode = MODE_ARENA};
            ui = ui_new(session_new(&setup, &map, 1, &error), &settings, (Size){50, 14});
        }
        for (size_t i = 0; is_ready && i < parser->count; i++) {
            play(ui, parser->statements[i]);
        }
        at += line + 1;
    }
    if (ui) {
        ui_draw(ui);
    } else {
        map_free(map);
    }
    parser_finish(parser, &error);
    parser_free(parser);
    ui_free(ui);
    return 0;
}
