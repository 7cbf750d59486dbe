#include "replay/parser.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "replay/expect_check.h"
#include "replay/header.h"
#include "replay/shipped_folder.h"
#include "session/registry.h"

#define INLINE_BYTE_LIMIT (64 << 20)

Parser *parser_new(const char *file) {
    Parser *parser = memory_new(1, sizeof *parser);
    setup_init(&parser->setup);
    parser->line.file = file;
    return parser;
}

static void drop_statements(Parser *parser) {
    while (parser->count > 0) {
        statement_free(&parser->statements[--parser->count]);
    }
}

void parser_free(Parser *parser) {
    drop_statements(parser);
    free(parser->statements);
    grammar_free(parser->grammar);
    setup_free(&parser->setup);
    free(parser);
}

static bool take_sum(Line *line, SetupMap *map, Error *error) {
    const char *word;
    if (!line_take(line, "the checksum", &word, error)) {
        return false;
    }
    size_t length = strspn(word, "0123456789abcdefABCDEF");
    map->has_sum = true;
    map->sum = strtoull(word, NULL, 16);
    return (length > 0 && length <= 16 && !word[length]) ||
           line_fail(line, line->next - 1, error, "a checksum is up to 16 hexadecimal digits");
}

/* With no name after it, the word is the name of a file. */
static bool accept_shipped(Line *line) {
    return line->next + 1 < line->count &&
           strcasecmp(line->words[line->next + 1].text, "sum") != 0 && line_accept(line, "shipped");
}

static Parsed finish_map(Parser *parser, Error *error) {
    Error why;
    if (setup_finish_map(&parser->setup, &why)) {
        return PARSED_MAP;
    }
    setup_drop_last_map(&parser->setup);
    line_fail(&parser->line, 0, error, "%s", why.message);
    return PARSED_FAULT;
}

static Parsed parse_map(Parser *parser, Error *error) {
    Line *line = &parser->line;
    MapOrigin origin = line_accept(line, "inline")    ? ORIGIN_INLINE
                       : line_accept(line, "endless") ? ORIGIN_ENDLESS
                                                      : ORIGIN_FILE;
    bool is_shipped = origin == ORIGIN_FILE && accept_shipped(line);
    const char *word = "";
    if (origin == ORIGIN_FILE && !line_take(line, "the map's path", &word, error)) {
        return PARSED_FAULT;
    }
    /* Standard input is not a script's to read. */
    char *path = origin == ORIGIN_INLINE
                     ? string_format("%s (the map at line %d)", line->file, line->number)
                 : is_shipped ? shipped_folder_path(word)
                              : path_beside(line->file, strcmp(word, "-") == 0 ? "./-" : word);
    SetupMap *map = setup_add_map(&parser->setup, origin, path);
    if (!map) {
        line_fail(line, 0, error, "a campaign has at most %d maps", CAMPAIGN_LIMIT);
        return PARSED_FAULT;
    }
    map->is_quest |= origin == ORIGIN_INLINE && line_accept(line, "quest");
    if ((origin == ORIGIN_FILE && line_accept(line, "sum") && !take_sum(line, map, error)) ||
        (line_has_more(line) && !line_fail(line, line->next, error,
                                           "unexpected '%.40s'; a path with spaces goes in quotes",
                                           line->words[line->next].text))) {
        setup_drop_last_map(&parser->setup);
        return PARSED_FAULT;
    }
    parser->in_inline_map = origin == ORIGIN_INLINE;
    parser->inline_line = line->number;
    return parser->in_inline_map ? PARSED_NOTHING : finish_map(parser, error);
}

/* A bare | is a row of void, since editors strip the spaces after it. */
static Parsed parse_inline_row(Parser *parser, Error *error) {
    Line *line = &parser->line;
    Text *rows = &parser->setup.maps[parser->setup.map_count - 1].rows;
    size_t indent = 0;
    while (indent < line->length && (line->bytes[indent] == ' ' || line->bytes[indent] == '\t')) {
        indent++;
    }
    if (indent < line->length && line->bytes[indent] == '|' && line->length <= LINE_LIMIT) {
        if (rows->length > INLINE_BYTE_LIMIT) {
            line->count = 0;
            line_fail(line, 0, error, "an inline map has at most %d bytes", INLINE_BYTE_LIMIT);
            return PARSED_FAULT;
        }
        text_append_bytes(rows, line->bytes + indent + 1, line->length - indent - 1);
        text_append(rows, line->length == indent + 1 ? " \n" : "\n");
        return PARSED_NOTHING;
    }
    if (!line_split(line, error)) {
        return PARSED_FAULT;
    }
    if (line->count == 0) {
        return PARSED_NOTHING;
    }
    parser->in_inline_map = false;
    if (line_accept(line, "end")
            ? line_finish(line, error)
            : line_fail(line, 0, error,
                        "a row of an inline map begins with |, and the map ends with 'end'")) {
        return finish_map(parser, error);
    }
    setup_drop_last_map(&parser->setup);
    return PARSED_FAULT;
}

/* False if the line is not the header's. */
static bool parse_header(Parser *parser, Parsed *parsed, Error *error) {
    static const Parsed results[] = {[HEADER_NONE] = PARSED_NOTHING,
                                     [HEADER_TAKEN] = PARSED_NOTHING,
                                     [HEADER_FAULT] = PARSED_FAULT,
                                     [HEADER_FUTURE] = PARSED_FUTURE};
    if (line_accept(&parser->line, "map")) {
        *parsed = parse_map(parser, error);
        return true;
    }
    Choices before = parser->setup.choices;
    HeaderLine result = header_parse(&parser->line, &parser->setup, error);
    if (before.hero != parser->setup.choices.hero || before.hour != parser->setup.choices.hour) {
        parser->choice_line = parser->line.number;
    }
    *parsed = results[result];
    return result != HEADER_NONE;
}

/* Only at the header's end is it known which rule set must have the hero and the hour. */
static bool check_choices(const Parser *parser, Error *error) {
    Error why;
    return choices_check(parser->setup.choices, parser->setup.rules, &why) ||
           error_set(error, STATUS_TROUBLE, "%s:%d:1: error: %.200s; add the line 'rules %d'",
                     parser->line.file, parser->choice_line, why.message,
                     registry_latest()->version);
}

/* A first command that is at fault leaves the header open, so this may come more than once. */
static bool end_header(Parser *parser, Error *error) {
    if (!parser->grammar || parser->grammar->vocabulary.rules != parser->setup.rules) {
        grammar_free(parser->grammar);
        parser->grammar = grammar_new(parser->setup.rules);
    }
    if (!check_choices(parser, error)) {
        parser->setup.choices = (Choices){0};
        return false;
    }
    return true;
}

static bool nest(Parser *parser, const Statement *statement, Error *error) {
    if (statement->kind == STATEMENT_REPEAT && parser->depth == NESTING_LIMIT) {
        parser->excess_depth++;
        return line_fail(&parser->line, 0, error, "repeats nest at most %d deep", NESTING_LIMIT);
    }
    if (statement->kind == STATEMENT_REPEAT) {
        parser->open_repeats[parser->depth++] = parser->count;
    } else if (statement->kind == STATEMENT_END && parser->depth == 0) {
        return line_fail(&parser->line, 0, error, "this 'end' has no 'repeat'");
    } else if (statement->kind == STATEMENT_END) {
        size_t opening = parser->open_repeats[--parser->depth];
        parser->statements[opening].length = parser->count - opening;
    }
    return true;
}

static Parsed parse_statement(Parser *parser, Error *error) {
    Statement statement;
    bool ok = statement_parse(parser->grammar, &parser->line, &statement, error);
    statement.wants_whole_word = ok && expect_wants_whole_word(parser->grammar, &statement);
    ok = ok && (parser->trusts_expectations ||
                expect_check(parser->grammar->state, &parser->line, &statement, error));
    if (statement.kind == STATEMENT_END && parser->excess_depth > 0) {
        parser->excess_depth--;
        return PARSED_NOTHING;
    }
    if (ok && parser->count >= BLOCK_LIMIT && statement.kind != STATEMENT_END) {
        ok = line_fail(&parser->line, 0, error, "a repeat holds at most %d lines", BLOCK_LIMIT);
    }
    if (!ok || !nest(parser, &statement, error)) {
        statement_free(&statement);
        return PARSED_FAULT;
    }
    parser->is_past_header = true;
    parser->statements =
        memory_reserve(parser->statements, &parser->capacity, parser->count + 1, sizeof statement);
    parser->statements[parser->count++] = statement;
    return parser->depth == 0 ? PARSED_STATEMENTS : PARSED_NOTHING;
}

Parsed parser_feed(Parser *parser, const char *bytes, size_t length, Error *error) {
    Line *line = &parser->line;
    size_t skipped = line->number == 0 ? text_mark_length(bytes, length) : 0;
    line->number += line->number < INT32_MAX;
    line->bytes = bytes + skipped;
    line->length = length - skipped - (length > skipped && bytes[length - 1] == '\r');
    if (parser->depth == 0) {
        drop_statements(parser);
    }
    if (parser->in_inline_map) {
        return parse_inline_row(parser, error);
    }
    if (!line_split(line, error)) {
        return PARSED_FAULT;
    }
    Parsed parsed = PARSED_NOTHING;
    if (line->count == 0 || (!parser->is_past_header && parse_header(parser, &parsed, error))) {
        return parsed;
    }
    if (!parser->is_past_header && !end_header(parser, error)) {
        return PARSED_FAULT;
    }
    return parse_statement(parser, error);
}

bool parser_finish(const Parser *parser, Error *error) {
    if (parser->in_inline_map) {
        return error_set(error, STATUS_TROUBLE, "%s:%d:1: error: this 'map inline' has no 'end'",
                         parser->line.file, parser->inline_line);
    }
    if (!check_choices(parser, error)) {
        return false;
    }
    const Statement *open =
        parser->depth > 0 ? &parser->statements[parser->open_repeats[parser->depth - 1]] : NULL;
    return !open || error_set(error, STATUS_TROUBLE, "%s:%d:%d: error: this 'repeat' has no 'end'",
                              parser->line.file, open->line, open->column);
}
