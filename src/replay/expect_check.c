#include "replay/expect_check.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/words.h"

#define HASH_DIGITS 16
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-"
#define REFUSE(why, ...) error_set(why, STATUS_TROUBLE, __VA_ARGS__)

/* A record's keys, or the names that the field takes. NULL past the last. */
static const char *choice_name(const Field *field, int32_t nth) {
    return field->type == FIELD_RECORD ? field->inner[nth].key : field->names[nth];
}

/* Which of them the word is; or -1, and the nearest in `why`. */
static int32_t choose(const Field *field, const char *word, Error *why) {
    for (int32_t nth = 0; choice_name(field, nth); nth++) {
        if (strcasecmp(word, choice_name(field, nth)) == 0) {
            return nth;
        }
    }
    Advice advice = {.suggestion.typed = word};
    for (int32_t nth = 0; choice_name(field, nth); nth++) {
        advice_offer(&advice, choice_name(field, nth));
    }
    REFUSE(why, "%s", advice_finish(&advice));
    text_free(&advice.text);
    return -1;
}

static bool is_array(const Field *field) {
    return field->type == FIELD_TUPLE || field->type == FIELD_LIST;
}

/* NULL if the field has no such part. */
static const Field *step_into(const Field *field, const char *step, Error *why) {
    static const Field count = {.type = FIELD_NUMBER};
    if (!field->inner) {
        REFUSE(why, "it is one plain value");
        return NULL;
    }
    if (strcasecmp(step, "count") == 0) {
        return &count;
    }
    if (!is_array(field)) {
        int32_t nth = choose(field, step, why);
        return nth < 0 ? NULL : &field->inner[field->type == FIELD_RECORD ? nth : 0];
    }
    if (word_to_int(step, 0, field->length ? field->length - 1 : INT32_MAX, &(int32_t){0})) {
        return field->inner;
    }
    if (field->length) {
        REFUSE(why, "its parts are 0 to %d, and count", field->length - 1);
    } else {
        REFUSE(why, "its parts are 0, 1, 2 and so on, and count");
    }
    return NULL;
}

/* What the dotted path leads to, which may be null if anything on the way may be missing. */
static bool find_field(const Field *state, const char *path, Field *found, Error *error) {
    char *copy = string_clone(path);
    char *rest = copy;
    *found = *state;
    for (const char *step; (step = strsep(&rest, "."));) {
        Error why;
        const Field *next = step_into(found, step, &why);
        if (!next) {
            REFUSE(error, "'%.*s' never has a part '%.40s'; %.800s", (int)(step - copy - 1), path,
                   step, why.message);
            free(copy);
            return false;
        }
        bool may_be_null = next->may_be_null || found->may_be_null || found->type == FIELD_LIST;
        bool is_count = found->type == FIELD_TALLY || strcasecmp(step, "count") == 0;
        *found = *next;
        found->may_be_null = may_be_null && !is_count;
    }
    free(copy);
    return true;
}

/* As the state spells one: values are compared as text, so 07 is never 7. */
static bool is_number(const char *word) {
    char spelled[24];
    snprintf(spelled, sizeof spelled, "%lld", strtoll(word, NULL, 10));
    return strcmp(spelled, word) == 0;
}

static bool check_plain(const Field *field, const char *value, Error *why) {
    if (field->may_be_null && strcasecmp(value, "null") == 0) {
        return true;
    }
    switch (field->type) {
    case FIELD_NUMBER:
        return is_number(value) || REFUSE(why, "it takes a whole number, such as 7");
    case FIELD_TRUTH:
        return strcasecmp(value, "true") == 0 || strcasecmp(value, "false") == 0 ||
               REFUSE(why, "it is true or false");
    case FIELD_NAME:
        return choose(field, value, why) >= 0;
    case FIELD_REASON:
        return strcasecmp(value, "ok") == 0 || strchr(value, ' ') ||
               REFUSE(why, "it is 'ok' or a whole sentence; 'has' looks for a word");
    case FIELD_HASH:
        return (strspn(value, "0123456789abcdefABCDEF") == HASH_DIGITS && !value[HASH_DIGITS]) ||
               REFUSE(why, "it is %d hexadecimal digits", HASH_DIGITS);
    default:
        return true;
    }
}

/* Takes the field's plain values from words with spaces between. `*rest` is NULL after the last. */
static bool take_words(const Field *field, char **rest, Error *why) {
    if (field->type == FIELD_LIST || field->type == FIELD_TALLY) {
        while (*rest) {
            if (!take_words(field->inner, rest, why)) {
                return false;
            }
        }
        return true;
    }
    if (!field->inner) {
        return *rest ? check_plain(field, strsep(rest, " "), why)
                     : REFUSE(why, "that is too few values");
    }
    bool is_record = field->type == FIELD_RECORD;
    for (int32_t i = 0; is_record ? field->inner[i].key != NULL : i < field->length; i++) {
        if (!take_words(&field->inner[is_record ? i : 0], rest, why)) {
            return false;
        }
    }
    return true;
}

static bool check_json(const Field *field, json_t *value, Error *why) {
    if ((field->may_be_null && json_is_null(value)) ||
        (field->type == FIELD_TRUTH && json_is_boolean(value))) {
        return true;
    }
    if (!field->inner) {
        return field->type == FIELD_NUMBER
                   ? json_is_integer(value) || REFUSE(why, "it takes a whole number, such as 7")
               : json_is_string(value) ? check_plain(field, json_string_value(value), why)
                                       : REFUSE(why, "a string is needed there");
    }
    if (is_array(field) ? !json_is_array(value) : !json_is_object(value)) {
        return REFUSE(why, "that is not its JSON, which 'print state' shows");
    }
    if (field->type == FIELD_TUPLE && json_array_size(value) != (size_t)field->length) {
        return REFUSE(why, "it takes %d numbers", field->length);
    }
    if (field->type == FIELD_RECORD) {
        for (const Field *member = field->inner; member->key; member++) {
            if (!json_object_get(value, member->key)) {
                return REFUSE(why, "'%s' is missing", member->key);
            }
        }
    }
    const char *key;
    size_t index;
    json_t *item;
    json_array_foreach(value, index, item) {
        if (!check_json(field->inner, item, why)) {
            return false;
        }
    }
    json_object_foreach(value, key, item) {
        const Field *member = step_into(field, key, why);
        if (!member || !check_json(member, item, why)) {
            return false;
        }
    }
    return true;
}

static bool check_value(const Field *field, const char *value, Error *why) {
    if (field->may_be_null && strcasecmp(value, "null") == 0) {
        return true;
    }
    if (!field->inner) {
        return check_plain(field, value, why);
    }
    json_t *json = json_loads(value, 0, NULL);
    char *copy = string_clone(value);
    char *rest = *copy ? copy : NULL;
    bool ok =
        json ? check_json(field, json, why)
             : take_words(field, &rest, why) && (!rest || REFUSE(why, "that is too many values"));
    free(copy);
    json_decref(json);
    return ok;
}

/* Whether the word can stand whole in the field's JSON. Offers each that can. */
static bool may_hold_word(const Field *field, const char *word, Suggestion *suggestion) {
    bool has_names =
        field->type == FIELD_RECORD || field->type == FIELD_NAME || field->type == FIELD_TALLY;
    for (int32_t nth = 0; has_names && choice_name(field, nth); nth++) {
        if (strcasecmp(word, choice_name(field, nth)) == 0 ||
            (field->type == FIELD_RECORD && may_hold_word(&field->inner[nth], word, suggestion))) {
            return true;
        }
        suggestion_offer(suggestion, choice_name(field, nth));
    }
    return is_array(field) ? may_hold_word(field->inner, word, suggestion)
                           : field->type == FIELD_TRUTH && check_plain(field, word, &(Error){0});
}

static bool check_word(const Field *field, const char *word, Error *why) {
    Suggestion suggestion = {.typed = word};
    if (strcasecmp(word, "null") == 0 || may_hold_word(field, word, &suggestion)) {
        return true;
    }
    return suggestion.nearest ? REFUSE(why, "did you mean '%s'?", suggestion.nearest)
                              : REFUSE(why, "a name must be whole; 'obx help things' lists them");
}

/* `has` looks in the JSON too, so only a bare word among nothing but names can be judged. */
static bool check_part(const Field *field, const char *part, Error *why) {
    const Field *named = field->type == FIELD_LIST ? field->inner : field;
    if ((named->type != FIELD_NAME && named->type != FIELD_TALLY) || part[strspn(part, LETTERS)] ||
        strcasecmp(part, "null") == 0) {
        return true;
    }
    for (int32_t nth = 0; choice_name(named, nth); nth++) {
        if (strcasestr(choice_name(named, nth), part)) {
            return true;
        }
    }
    return choose(named, part, why) >= 0;
}

static bool is_prose(const Field *field) {
    FieldType type = field->type == FIELD_LIST ? field->inner->type : field->type;
    return type == FIELD_TEXT || type == FIELD_REASON || type == FIELD_HASH;
}

static bool is_search(const Statement *statement) {
    return statement->comparison == COMPARE_HAS || statement->comparison == COMPARE_LACKS;
}

/* Or `has eel` would hold of a rat that is reeling. Scripts of rules 1 may rely on that. */
bool expect_wants_whole_word(const Grammar *grammar, const Statement *statement) {
    Field field;
    return statement->kind == STATEMENT_EXPECT_FIELD && is_search(statement) &&
           grammar->vocabulary.rules->version > 1 && isalpha((uint8_t)*statement->text) &&
           !statement->text[strspn(statement->text, LETTERS)] &&
           find_field(grammar->state, statement->field, &field, &(Error){0}) && !is_prose(&field);
}

bool expect_check(const Field *state, const Line *line, const Statement *statement, Error *error) {
    Comparison comparison = statement->comparison;
    const char *value = statement->text;
    int32_t last = line->count - 1;
    bool is_field = statement->kind == STATEMENT_EXPECT_FIELD;
    if ((statement->kind == STATEMENT_EXPECT_SCREEN || (is_field && is_search(statement))) &&
        !*value) {
        return line_fail(line, last, error, "the text to look for is empty");
    }
    Field field;
    Error why;
    if (!is_field) {
        return true;
    }
    if (!find_field(state, statement->field, &field, &why)) {
        return line_fail(line, 1, error, "%s", why.message);
    }
    if (comparison >= COMPARE_LESS) {
        return field.type == FIELD_NUMBER ||
               line_fail(line, 2, error, "'%s' is not a number, so '%s' never holds",
                         statement->field, comparison_name((int32_t)comparison));
    }
    if (is_search(statement)) {
        return (statement->wants_whole_word ? check_word : check_part)(&field, value, &why) ||
               line_fail(line, last, error, "'%s' never has '%.40s'; %s", statement->field, value,
                         why.message);
    }
    /* A hash that is wrong in any way is reported as a divergence, with the right one. */
    return (field.type == FIELD_HASH && comparison == COMPARE_EQUAL) ||
           check_value(&field, value, &why) ||
           line_fail(line, last, error, "'%s' is never '%.40s'; %s", statement->field, value,
                     why.message);
}
