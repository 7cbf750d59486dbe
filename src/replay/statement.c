#include "replay/statement.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/words.h"
#include "replay/operands.h"
#include "view/screen.h"

const char *comparison_name(int32_t comparison) {
    static const char *const names[] = {"==", "!=", "has", "lacks", "<", "<=", ">", ">=", NULL};
    return names[comparison];
}

static char *join_rest(Line *line) {
    Text text = {0};
    for (text_clear(&text); line_has_more(line); line->next++) {
        text_format(&text, "%s%s", line->words[line->next].text,
                    line->next + 1 < line->count ? " " : "");
    }
    return text.bytes;
}

static bool refuse_key(Line *line, int32_t word, const char *at, Error *error) {
    char *name = string_format("%.*s", (int)strcspn(at + 1, ">"), at + 1);
    Suggestion suggestion = {.typed = name};
    for (size_t nth = 0; key_known_name(nth); nth++) {
        suggestion_offer(&suggestion, key_known_name(nth));
    }
    line->words[word].offset +=
        line->words[word].is_quoted ? 0 : (size_t)(at - line->words[word].text);
    if (*at == '<' && suggestion.nearest) {
        line_fail(line, word, error, "<%s> is not a key; did you mean <%s>?", name,
                  suggestion.nearest);
    } else {
        line_fail(line, word, error, "no key is named '%.20s'; the key < is written <lt>", at);
    }
    free(name);
    return false;
}

static bool take_keys(Line *line, Statement *statement, Error *error) {
    if (!line_has_more(line)) {
        return line_fail(line, line->count, error, "the keys are missing");
    }
    statement->keys = memory_new(line->length, sizeof(Key));
    for (; line_has_more(line); line->next++) {
        size_t length;
        for (const char *at = line->words[line->next].text; *at; at += length) {
            length = key_parse(at, &statement->keys[statement->length++]);
            if (length == 0) {
                return refuse_key(line, line->next, at, error);
            }
        }
    }
    return true;
}

static bool take_expectation(const Grammar *grammar, Line *line, Statement *statement,
                             Error *error) {
    int32_t nth;
    char *dot = line_has_more(line) ? strchr(line->words[line->next].text, '.') : NULL;
    statement->field = string_clone(line_has_more(line) ? line->words[line->next].text : "");
    if (dot) {
        *dot = '\0';
    }
    if (!line_take_choice(line, "a field of the state", grammar->subjects.names, &nth, error)) {
        return false;
    }
    statement->kind = nth == 0   ? STATEMENT_EXPECT_SCREEN
                      : nth == 1 ? STATEMENT_EXPECT_FRAME
                                 : STATEMENT_EXPECT_FIELD;
    int32_t last = nth == 0 ? COMPARE_LACKS : nth == 1 ? -1 : COMPARE_AT_LEAST;
    int32_t comparison = last;
    while (comparison >= 0 && !line_accept(line, comparison_name(comparison))) {
        comparison--;
    }
    if (comparison < 0 && nth != 1) {
        line_accept(line, "=");
    }
    statement->comparison = (Comparison)int_max(comparison, COMPARE_EQUAL);
    if (!line_has_more(line)) {
        return line_fail(line, line->count, error, "%s is missing",
                         nth == 1 ? "the file" : "what to expect");
    }
    const char *value = line->words[line->next].text;
    if (comparison == COMPARE_UNEQUAL && grammar->vocabulary.rules->version > 1 &&
        line->next + 1 < line->count && line_accept(line, "has")) {
        return line_fail(line, line->next - 2, error, "'!= has' is written 'lacks'");
    }
    if (comparison >= COMPARE_LESS &&
        (!word_to_seed(value + (*value == '-'), &(uint64_t){0}) || line->next + 1 < line->count)) {
        return line_fail(line, line->next, error, "'%s' takes one number",
                         comparison_name(comparison));
    }
    statement->text = join_rest(line);
    return true;
}

static bool take_command(const Grammar *grammar, Line *line, Statement *statement, Error *error) {
    Command *command = &statement->command;
    if (!operands_take(&grammar->vocabulary, line, command, error)) {
        return false;
    }
    if (command->layer) {
        command->layer = statement->text = string_clone(command->layer);
    }
    return true;
}

static bool take_camera(const Grammar *grammar, Line *line, Statement *statement, Error *error) {
    static const char *const words[] = {"pin", "close", NULL};
    int32_t nth;
    if (!line_take_choice(line, "pin or close", words, &nth, error)) {
        return false;
    }
    statement->command.verb = nth == 0 ? VERB_PIN : VERB_UNPIN;
    return take_command(grammar, line, statement, error);
}

static bool take_print(Line *line, Statement *statement, Error *error) {
    static const char *const words[] = {"state", "screen", "path", "map", "actions", NULL};
    static const StatementKind kinds[] = {STATEMENT_PRINT_STATE, STATEMENT_PRINT_SCREEN,
                                          STATEMENT_PRINT_PATH, STATEMENT_PRINT_MAP,
                                          STATEMENT_PRINT_ACTIONS};
    int32_t nth;
    if (!line_take_choice(line, "something to print", words, &nth, error)) {
        return false;
    }
    statement->kind = kinds[nth];
    return statement->kind != STATEMENT_PRINT_PATH ||
           operands_take_point(line, &statement->command.point, error);
}

static bool take_save_name(Line *line, Statement *statement, Error *error) {
    const char *name;
    if (!line_take(line, "a name", &name, error)) {
        return false;
    }
    statement->text = string_clone(name);
    return true;
}

static bool parse_words(const Grammar *grammar, Line *line, Statement *statement, Error *error) {
    const NameList *first_words = &grammar->first_words;
    Command *command = &statement->command;
    int32_t nth;
    if (!*line->words[0].text) {
        return line_fail(line, 0, error, "a command is missing");
    }
    if (!line_take_choice(line, "a command", first_words->names, &nth, error)) {
        return false;
    }
    switch (grammar->openings[nth].kind) {
    case OPENING_VERB:
        command->verb = grammar->openings[nth].verb;
        command->thing = first_words->things[nth];
        return take_command(grammar, line, statement, error);
    case OPENING_CAMERA:
        return take_camera(grammar, line, statement, error);
    case OPENING_KEYS:
        statement->kind = STATEMENT_KEYS;
        return take_keys(line, statement, error);
    case OPENING_SIZE:
        statement->kind = STATEMENT_SIZE;
        return operands_take_size(line, SCREEN_MAX_SIDE, &command->size, error);
    case OPENING_REPEAT:
        statement->kind = STATEMENT_REPEAT;
        return line_take_int(line, "the count", 0, COUNT_LIMIT, &command->count, error);
    case OPENING_END:
        statement->kind = STATEMENT_END;
        return true;
    case OPENING_EXPECT:
        return take_expectation(grammar, line, statement, error);
    case OPENING_PRINT:
        return take_print(line, statement, error);
    case OPENING_RESET:
        statement->kind = STATEMENT_RESET;
        statement->has_seed = line_has_more(line);
        return !statement->has_seed || operands_take_seed(line, &statement->seed, error);
    case OPENING_SAVE:
        statement->kind = STATEMENT_SAVE;
        return take_save_name(line, statement, error);
    case OPENING_RESTORE:
        statement->kind = STATEMENT_RESTORE;
        return take_save_name(line, statement, error);
    default:
        return line_fail(line, 0, error, "'%s' belongs in the header, before the first command",
                         first_words->names[nth]);
    }
}

bool statement_parse(const Grammar *grammar, Line *line, Statement *statement, Error *error) {
    *statement = (Statement){.line = line->number, .column = line_column(line, 0)};
    return parse_words(grammar, line, statement, error) && line_finish(line, error);
}

void statement_free(Statement *statement) {
    free(statement->keys);
    free(statement->field);
    free(statement->text);
}

bool statement_expects_hash(const Statement *statement) {
    return statement->kind == STATEMENT_EXPECT_FIELD && statement->comparison == COMPARE_EQUAL &&
           strcasecmp(statement->field, "hash") == 0;
}
