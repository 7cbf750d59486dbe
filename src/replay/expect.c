#include "replay/expect.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/words.h"

#define FRAME_BYTE_LIMIT (8 << 20)

/* Trades the reference for one to the member; null where the path leads nowhere. */
static json_t *follow(json_t *value, const char *field) {
    char *copy = string_clone(field);
    char *rest = copy;
    for (char *at = copy; *at; at++) {
        *at = (char)tolower((uint8_t)*at);
    }
    bool is_inventory = strncmp(copy, "inventory.", strlen("inventory.")) == 0;
    for (const char *step; (step = strsep(&rest, "."));) {
        int32_t index;
        json_t *next = json_incref(word_to_int(step, 0, INT32_MAX, &index)
                                       ? json_array_get(value, (size_t)index)
                                       : json_object_get(value, step));
        if (strcmp(step, "count") == 0) {
            next = json_integer((json_int_t)json_array_size(value) +
                                (json_int_t)json_object_size(value));
        }
        json_decref(value);
        value = next ? next : is_inventory ? json_integer(0) : json_null();
    }
    free(copy);
    return value;
}

/* As a script spells it: the plain values, with spaces between. */
static void flatten(json_t *value, Text *text) {
    const char *key;
    size_t index;
    json_t *item;
    json_array_foreach(value, index, item) {
        flatten(item, text);
    }
    json_object_foreach(value, key, item) {
        flatten(item, text);
    }
    if (!json_is_array(value) && !json_is_object(value)) {
        char *spelled = json_is_string(value) ? string_clone(json_string_value(value))
                                              : json_dumps(value, JSON_ENCODE_ANY);
        text_format(text, "%s%s", text->length ? " " : "", spelled);
        free(spelled);
    }
}

static bool is_equal(json_t *value, const char *plain, const char *expected) {
    json_t *as_json = json_loads(expected, 0, NULL);
    bool is_same = strcasecmp(plain, expected) == 0 || json_equal(value, as_json);
    json_decref(as_json);
    return is_same;
}

static bool is_in_name(char c) {
    return isalpha((uint8_t)c) || c == '-';
}

static bool contains(const char *whole, const Statement *statement) {
    size_t length = strlen(statement->text);
    for (const char *at = whole; (at = strcasestr(at, statement->text)); at++) {
        bool is_part = (at > whole && is_in_name(at[-1])) || is_in_name(at[length]);
        if (!is_part || !statement->wants_whole_word) {
            return true;
        }
    }
    return false;
}

static bool holds(json_t *value, const char *plain, const char *json, const Statement *statement) {
    json_int_t actual = json_integer_value(value);
    long long wanted = strtoll(statement->text, NULL, 10);
    switch (statement->comparison) {
    case COMPARE_EQUAL:
    case COMPARE_UNEQUAL:
        return is_equal(value, plain, statement->text) == (statement->comparison == COMPARE_EQUAL);
    case COMPARE_HAS:
    case COMPARE_LACKS:
        return (contains(plain, statement) || contains(json, statement)) ==
               (statement->comparison == COMPARE_HAS);
    case COMPARE_LESS:
    case COMPARE_AT_LEAST:
        return json_is_integer(value) &&
               (actual < wanted) == (statement->comparison == COMPARE_LESS);
    default:
        return json_is_integer(value) &&
               (actual > wanted) == (statement->comparison == COMPARE_GREATER);
    }
}

bool expect_field(Ui *ui, int64_t told, const Statement *statement, Error *error) {
    Text state = {0};
    state_write(ui, told, &state);
    json_t *value = follow(json_loads(state.bytes, 0, NULL), statement->field);
    text_free(&state);
    char *json = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    Text plain = {0};
    flatten(value, &plain);
    bool is_nested =
        json_is_object(value) || json_is_object(json_array_get(value, 0)) || plain.length == 0;
    bool ok =
        holds(value, text_string(&plain), json, statement) ||
        error_set(error, STATUS_INVALID, "expected %s %s%s%s, but the actual value is %s",
                  statement->field,
                  statement->comparison ? comparison_name((int32_t)statement->comparison) : "",
                  statement->comparison ? " " : "", statement->text,
                  is_nested ? json : plain.bytes);
    text_free(&plain);
    free(json);
    json_decref(value);
    return ok;
}

static bool is_ascii(const char *text) {
    while (*text && isascii(*text)) {
        text++;
    }
    return !*text;
}

bool expect_screen(const Text *screen, const Statement *statement, Error *error, Text *detail) {
    bool is_wanted =
        statement->comparison != COMPARE_UNEQUAL && statement->comparison != COMPARE_LACKS;
    if ((strstr(screen->bytes, statement->text) != NULL) == is_wanted) {
        return true;
    }
    text_append(detail, screen->bytes);
    return error_set(error, STATUS_INVALID, "expected the screen %sto show \"%s\"%s",
                     is_wanted ? "" : "not ", statement->text,
                     is_ascii(statement->text) ? "" : ", but a script's screen has only ASCII");
}

/* Without its end, or the spaces that an editor may strip. Steps past it. */
static char *take_row(const char **rest) {
    size_t length = strcspn(*rest, "\n");
    const char *row = *rest;
    *rest += length + (row[length] == '\n');
    while (length > 0 && (row[length - 1] == ' ' || row[length - 1] == '\r')) {
        length--;
    }
    return string_format("%.*s", (int)length, row);
}

static void append_differences(const char *expected, const char *actual, Text *detail) {
    expected += text_mark_length(expected, strlen(expected));
    for (int32_t row = 1; (*expected || *actual) && row <= SCREEN_MAX_SIDE; row++) {
        char *rows[] = {take_row(&expected), take_row(&actual)};
        for (size_t i = 0; i < COUNT_OF(rows) && strcmp(rows[0], rows[1]) != 0; i++) {
            text_format(detail, "%c%4d |", "-+"[i], row);
            text_append_safe(detail, rows[i]);
            text_append(detail, "\n");
        }
        free(rows[0]);
        free(rows[1]);
    }
}

#define NOT_LOCAL "is outside the script's and the working folder, or behind a link or a dot-name"

static bool update_frame(const Text *screen, const Frame *frame, Error *error) {
    if (!inputs_refuse_output(frame->inputs, frame->path, error)) {
        return false;
    }
    if (!frame->is_local && !frame->forces) {
        return error_set(error, STATUS_TROUBLE, "will not write %s without --force: it " NOT_LOCAL,
                         frame->path);
    }
    char *folder = path_folder(frame->path);
    bool ok = file_make_folders(folder, error) && file_write(frame->path, screen, error);
    free(folder);
    return ok;
}

bool expect_frame(const Text *screen, const Frame *frame, Error *error, Text *detail) {
    const char *path = frame->path;
    const char *remedy = frame->is_local ? "--update" : "--update --force";
    Text expected = {0};
    bool is_read = file_read_regular(path, FRAME_BYTE_LIMIT, &expected, error);
    if (is_read) {
        append_differences(text_string(&expected), screen->bytes, detail);
    }
    text_free(&expected);
    if (is_read && detail->length == 0) {
        return true;
    }
    if (frame->updates || !frame->is_local) {
        text_clear(detail);
    }
    if (frame->updates) {
        return update_frame(screen, frame, error);
    }
    if (!file_exists(path)) {
        return error_set(error, STATUS_TROUBLE,
                         "there is no frame %s to compare with; %s writes it", path, remedy);
    }
    return is_read &&
           error_set(error, STATUS_INVALID, "the screen differs from %s (%s); %s rewrites it", path,
                     frame->is_local ? "- expected, + actual" : "not shown, since it " NOT_LOCAL,
                     remedy);
}
