#include "base/line.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"

#define QUOTED_LENGTH 40

static int32_t column_at(const Line *line, size_t offset) {
    int32_t column = 1;
    for (size_t at = 0; at < offset; column++) {
        at += text_decode(line->bytes + at, line->length - at, &(uint32_t){0});
    }
    return column;
}

int32_t line_column(const Line *line, int32_t word) {
    return column_at(line, word < line->count ? line->words[word].offset : line->length);
}

static bool fail_at(const Line *line, int32_t column, Error *error, const char *message) {
    return error_set(error, STATUS_TROUBLE, "%s:%d:%d: error: %s", line->file, line->number, column,
                     message);
}

bool line_fail(const Line *line, int32_t word, Error *error, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return fail_at(line, line_column(line, word), error, message);
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

/* Returns the offset after the closing quote, or 0 if there is none. */
static size_t read_quoted(Line *line, size_t at, char **out) {
    const char *bytes = line->bytes;
    for (at++; at < line->length && bytes[at] != '"'; at++) {
        size_t left = line->length - at;
        if (bytes[at] == '\\' && left > 3 && bytes[at + 1] == 'x' &&
            isxdigit((uint8_t)bytes[at + 2]) && isxdigit((uint8_t)bytes[at + 3])) {
            *(*out)++ = (char)strtol((char[]){bytes[at + 2], bytes[at + 3], '\0'}, NULL, 16);
            at += 3;
        } else {
            bool is_backslash = bytes[at] == '\\';
            bool escapes =
                is_backslash && left > 1 && (bytes[at + 1] == '"' || bytes[at + 1] == '\\');
            line->words[line->count].has_bare_backslash |= is_backslash && !escapes;
            at += escapes;
            *(*out)++ = bytes[at];
        }
    }
    return at < line->length ? at + 1 : 0;
}

/* What looks like a space or a line's end, but is not, would otherwise show as an unknown word. */
static const char *name_intruder(const char *at, size_t left) {
    if (*at == '\0') {
        return "a NUL byte; is the file saved as UTF-16? Save it as UTF-8";
    }
    if (*at == '\r') {
        return "a lone carriage return; save the file with LF or CRLF line ends";
    }
    if (left > 2 && (memcmp(at, "\xe2\x80\x9c", 3) == 0 || memcmp(at, "\xe2\x80\x9d", 3) == 0)) {
        return "a curly quote; type a straight one";
    }
    return left > 1 && memcmp(at, "\xc2\xa0", 2) == 0 ? "a no-break space; type a plain one" : NULL;
}

/* Reads the word at `*at` and moves past it, or gives the fault and stops at it. */
static const char *read_word(Line *line, size_t *at, char **out) {
    const char *bytes = line->bytes;
    if (bytes[*at] == '"') {
        size_t end = read_quoted(line, *at, out);
        if (end == 0) {
            return "this quote is never closed";
        }
        *at = end;
    }
    for (; *at < line->length && !is_blank(bytes[*at]); (*at)++) {
        const char *intruder = (uint8_t)(bytes[*at] - ' ') > '~' - ' '
                                   ? name_intruder(bytes + *at, line->length - *at)
                                   : NULL;
        if (intruder) {
            return intruder;
        }
        *(*out)++ = bytes[*at];
    }
    *(*out)++ = '\0';
    return NULL;
}

const char *line_scan(Line *line, int32_t *column) {
    const char *bytes = line->bytes;
    const char *fault = line->length > LINE_LIMIT ? "the line is longer than 65536 bytes" : NULL;
    char *out = line->store;
    size_t at = 0;
    line->count = line->next = 0;
    while (!fault && at < line->length) {
        if (is_blank(bytes[at])) {
            at++;
        } else if (bytes[at] == '#') {
            const char *stray = memchr(bytes + at, '\r', line->length - at);
            at = stray ? (size_t)(stray - bytes) : line->length;
            fault = stray ? name_intruder(stray, 1) : NULL;
        } else if (line->count == WORD_LIMIT) {
            fault = "a line has at most 256 words";
        } else {
            line->words[line->count] = (Word){out, at, .is_quoted = bytes[at] == '"'};
            fault = read_word(line, &at, &out);
            line->count += !fault;
        }
    }
    *column = fault ? column_at(line, at) : 0;
    return fault;
}

bool line_split(Line *line, Error *error) {
    int32_t column;
    const char *fault = line_scan(line, &column);
    return !fault || fail_at(line, column, error, fault);
}

bool line_take(Line *line, const char *what, const char **word, Error *error) {
    *word = line_has_more(line) ? line->words[line->next].text : "";
    return line->next++ < line->count || line_fail(line, line->count, error, "%s is missing", what);
}

bool line_take_int(Line *line, const char *what, int32_t low, int32_t high, int32_t *value,
                   Error *error) {
    const char *word;
    return line_take(line, what, &word, error) &&
           (word_to_int(word, low, high, value) ||
            line_fail(line, line->next - 1, error, "%s must be a number from %d to %d, not '%.*s'",
                      what, low, high, QUOTED_LENGTH, word));
}

/* Most keywords differ at once, so a call to strcasecmp would cost more than its work. */
static inline bool is_keyword(const char *word, const char *keyword) {
    for (; tolower((uint8_t)*word) == tolower((uint8_t)*keyword); word++, keyword++) {
        if (*word == '\0') {
            return true;
        }
    }
    return false;
}

bool line_take_choice(Line *line, const char *what, const char *const *names, int32_t *choice,
                      Error *error) {
    const char *word;
    const char *known;
    if (!line_take(line, what, &word, error)) {
        return false;
    }
    for (*choice = 0; (known = names[*choice]); (*choice)++) {
        if (is_keyword(word, known)) {
            return true;
        }
    }
    Advice advice = {.suggestion.typed = word};
    for (int32_t nth = 0; names[nth]; nth++) {
        advice_offer(&advice, names[nth]);
    }
    line_fail(line, line->next - 1, error, "'%.*s' is not %s; %s", QUOTED_LENGTH, word, what,
              advice_finish(&advice));
    text_free(&advice.text);
    return false;
}

bool line_accept(Line *line, const char *keyword) {
    bool is_next = line_has_more(line) && !line->words[line->next].is_quoted &&
                   is_keyword(line->words[line->next].text, keyword);
    line->next += is_next;
    return is_next;
}

bool line_finish(const Line *line, Error *error) {
    return !line_has_more(line) || line_fail(line, line->next, error, "unexpected '%.*s'",
                                             QUOTED_LENGTH, line->words[line->next].text);
}

void line_quote(Text *text, const char *word) {
    bool is_plain = *word && *word != '#' && strcasecmp(word, "inline") != 0 &&
                    strcasecmp(word, "endless") != 0;
    for (const char *at = word; *at; at++) {
        is_plain &= *at > ' ' && *at <= '~' && *at != '"';
    }
    if (is_plain) {
        text_append(text, word);
        return;
    }
    text_append(text, "\"");
    for (size_t left = strlen(word); left > 0;) {
        uint32_t character;
        size_t length = text_decode(word, left, &character);
        if (text_character_width(character) < 0) {
            length = 1;
            text_format(text, "\\x%02x", (uint8_t)*word);
        } else {
            text_format(text, "%s%.*s", *word == '"' || *word == '\\' ? "\\" : "", (int)length,
                        word);
        }
        word += length;
        left -= length;
    }
    text_append(text, "\"");
}
