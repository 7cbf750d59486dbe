#include "replay/statement.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/words.h"
#include "replay/state_fields.h"
#include "ui/settings.h"

#define COUNT_LIMIT 1000000000

enum {
    WORD_CAMERA = VERB_COUNT,
    WORD_KEYS,
    WORD_SIZE,
    WORD_REPEAT,
    WORD_END,
    WORD_EXPECT,
    WORD_PRINT
};

/* The header's words come last, only to be suggested. */
static const char *first_word(int32_t nth) {
    static const char *const others[] = {
        "camera", "keys", "size",  "repeat", "end",      "expect",      "print",      "map",
        "seed",   "mode", "rules", "obx",    "recorded", "solid-layer", "taken-over", NULL};
    if (nth >= VERB_COUNT) {
        return others[nth - VERB_COUNT];
    }
    const VerbInfo *info = verb_info((Verb)nth);
    return info->operands == TAKES_KEY_ONLY || nth == VERB_PIN || nth == VERB_UNPIN ? ""
                                                                                    : info->name;
}

static const char *direction_word(int32_t nth) {
    return nth < DIR_COUNT ? direction_name((Direction)nth) : NULL;
}

static const char *item_word(int32_t nth) {
    return state_name(NAMES_ITEM, nth);
}

static const char *upgrade_word(int32_t nth) {
    return state_name(NAMES_GIFT, nth);
}

static const char *thing_word(int32_t nth) {
    Thing thing;
    return thing_nth(nth, &thing) ? thing_lore(thing)->name : NULL;
}

static const char *mood_word(int32_t nth) {
    return state_name(NAMES_MOOD, nth);
}

#define WORD_LIST(function, ...)                                                                   \
    static const char *function(int32_t nth) {                                                     \
        static const char *const words[] = {__VA_ARGS__, NULL};                                    \
        return words[nth];                                                                         \
    }

WORD_LIST(scale_word, "1", "2", "4", "8", "16")
WORD_LIST(switch_word, "off", "on")
WORD_LIST(camera_word, "pin", "close")
WORD_LIST(print_word, "state", "screen", "path")

const char *comparison_name(int32_t comparison) {
    static const char *const names[] = {"==", "!=", "has", "<", "<=", ">", ">=", NULL};
    return names[comparison];
}

static bool take_point(Line *line, Point *point, Error *error) {
    return line_take_int(line, "x", -COORDINATE_LIMIT, COORDINATE_LIMIT, &point->x, error) &&
           line_take_int(line, "y", -COORDINATE_LIMIT, COORDINATE_LIMIT, &point->y, error);
}

bool statement_take_size(Line *line, int32_t limit, Size *size, Error *error) {
    const char *word;
    return line_take(line, "a size", &word, error) &&
           (word_to_size(word, limit, size) ||
            line_fail(line, line->next - 1, error,
                      "a size is WxH with each side from 1 to %d, not '%.40s'", limit, word));
}

static bool take_count(Line *line, int32_t *count, Error *error) {
    *count = 1;
    return !line_has_more(line) || line_take_int(line, "the count", 0, COUNT_LIMIT, count, error);
}

static bool take_thing(Line *line, Command *command, bool is_placed, Error *error) {
    int32_t nth;
    int32_t mood = MOOD_HUNTING;
    bool ok = line_take_choice(line, "a thing", thing_word, &nth, error) &&
              thing_nth(nth, &command->thing) &&
              (!is_placed || take_point(line, &command->point, error)) &&
              (command->thing.kind != THING_SPECIES || !line_has_more(line) ||
               line_take_choice(line, "a mood", mood_word, &mood, error));
    command->mood = ok ? (Mood)mood : MOOD_HUNTING;
    return ok;
}

static bool take_operands(Line *line, Statement *statement, Error *error) {
    Command *command = &statement->command;
    Operands operands = verb_info(command->verb)->operands;
    const char *word;
    int32_t nth = -1;
    bool ok = true;
    switch (operands) {
    case TAKES_DIRECTION:
    case TAKES_DIRECTION_COUNT:
        ok = line_take_choice(line, "a direction", direction_word, &nth, error);
        command->direction = ok ? (Direction)nth : DIR_N;
        return ok && (operands == TAKES_DIRECTION || take_count(line, &command->count, error));
    case TAKES_COUNT:
        return take_count(line, &command->count, error);
    case TAKES_POINT:
        return take_point(line, &command->point, error);
    case TAKES_UPGRADE:
        ok =
            !line_has_more(line) || line_take_choice(line, "an upgrade", upgrade_word, &nth, error);
        command->upgrade = ok ? (Upgrade)(nth + 1) : UPGRADE_NONE;
        return ok;
    case TAKES_ITEM:
        ok = line_take_choice(line, "an item", item_word, &nth, error);
        command->item = ok ? (Item)(nth + 1) : ITEM_NONE;
        return ok && (!rules_get(RULES_LATEST)->items[command->item].aimed ||
                      take_point(line, &command->point, error));
    case TAKES_SIZE:
        return statement_take_size(line, ZOOM_LIMIT, &command->size, error);
    case TAKES_SCALE:
        ok = line_take_choice(line, "a scale", scale_word, &nth, error);
        command->count = ok ? 1 << nth : 1;
        return ok;
    case TAKES_LAYER:
        ok = line_take(line, "a layer's name", &word, error) &&
             line_take_choice(line, "on or off", switch_word, &nth, error);
        command->layer = statement->text = string_clone(word);
        command->shown = nth == 1;
        return ok;
    case TAKES_THING_AT:
    case TAKES_THING:
        return take_thing(line, command, operands == TAKES_THING_AT, error);
    default:
        return true;
    }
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

static const char *field_word(int32_t nth) {
    return nth == 0 ? "screen" : nth == 1 ? "frame" : state_fields()->inner[nth - 2].key;
}

static bool take_expectation(Line *line, Statement *statement, Error *error) {
    int32_t nth;
    char *dot = line_has_more(line) ? strchr(line->words[line->next].text, '.') : NULL;
    statement->field = string_clone(line_has_more(line) ? line->words[line->next].text : "");
    if (dot) {
        *dot = '\0';
    }
    if (!line_take_choice(line, "a field of the state", field_word, &nth, error)) {
        return false;
    }
    statement->kind = nth == 0   ? STATEMENT_EXPECT_SCREEN
                      : nth == 1 ? STATEMENT_EXPECT_FRAME
                                 : STATEMENT_EXPECT_FIELD;
    int32_t last = nth == 0 ? COMPARE_HAS : nth == 1 ? -1 : COMPARE_AT_LEAST;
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
    if (comparison >= COMPARE_LESS &&
        (!word_to_seed(value + (*value == '-'), &(uint64_t){0}) || line->next + 1 < line->count)) {
        return line_fail(line, line->next, error, "'%s' takes one number",
                         comparison_name(comparison));
    }
    statement->text = join_rest(line);
    return true;
}

static bool parse_words(Line *line, Statement *statement, Error *error) {
    Command *command = &statement->command;
    int32_t word;
    int32_t nth = 0;
    if (!*line->words[0].text) {
        return line_fail(line, 0, error, "a command is missing");
    }
    if (!line_take_choice(line, "a command", first_word, &word, error)) {
        return false;
    }
    switch (word) {
    case WORD_CAMERA:
        if (!line_take_choice(line, "pin or close", camera_word, &nth, error)) {
            return false;
        }
        command->verb = nth == 0 ? VERB_PIN : VERB_UNPIN;
        return take_operands(line, statement, error);
    case WORD_KEYS:
        statement->kind = STATEMENT_KEYS;
        return take_keys(line, statement, error);
    case WORD_SIZE:
        statement->kind = STATEMENT_SIZE;
        return statement_take_size(line, SCREEN_MAX_SIDE, &command->size, error);
    case WORD_REPEAT:
        statement->kind = STATEMENT_REPEAT;
        return line_take_int(line, "the count", 0, COUNT_LIMIT, &command->count, error);
    case WORD_END:
        statement->kind = STATEMENT_END;
        return true;
    case WORD_EXPECT:
        return take_expectation(line, statement, error);
    case WORD_PRINT:
        if (!line_take_choice(line, "something to print", print_word, &nth, error)) {
            return false;
        }
        statement->kind = (StatementKind)(STATEMENT_PRINT_STATE + nth);
        return statement->kind != STATEMENT_PRINT_PATH || take_point(line, &command->point, error);
    default:
        if (word > WORD_PRINT) {
            return line_fail(line, 0, error, "'%s' belongs in the header, before the first command",
                             first_word(word));
        }
        command->verb = (Verb)word;
        return take_operands(line, statement, error);
    }
}

bool statement_parse(Line *line, Statement *statement, Error *error) {
    *statement = (Statement){.line = line->number, .column = line_column(line, 0)};
    return parse_words(line, statement, error) && line_finish(line, error);
}

void statement_free(Statement *statement) {
    free(statement->keys);
    free(statement->field);
    free(statement->text);
}

void statement_spell(const Rules *rules, Action action, Text *text) {
    static const Verb verbs[] = {VERB_MOVE, VERB_WAIT,    VERB_SHOVE, VERB_DASH,
                                 VERB_USE,  VERB_DESCEND, VERB_PLACE, VERB_GIVE};
    const VerbInfo *info = verb_info(verbs[action.kind]);
    text_append(text, info->name);
    if (info->operands == TAKES_DIRECTION || info->operands == TAKES_DIRECTION_COUNT) {
        text_format(text, " %s", direction_name(action.direction));
    } else if (action.kind == ACTION_USE) {
        text_format(text, " %s", item_lore(action.item)->name);
    } else if (action.kind == ACTION_DESCEND && action.upgrade) {
        text_format(text, " %s", upgrade_lore(action.upgrade)->name);
    } else if (action.kind >= ACTION_PLACE) {
        text_format(text, " %s", thing_lore(action.thing)->name);
    }
    if (action.kind == ACTION_PLACE ||
        (action.kind == ACTION_USE && rules->items[action.item].aimed)) {
        text_format(text, " %d %d", action.target.x, action.target.y);
    }
    if (action.kind == ACTION_PLACE && action.thing.kind == THING_SPECIES) {
        text_format(text, " %s", mood_name(action.mood));
    }
    text_append(text, "\n");
}
