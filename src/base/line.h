/* One line of a script or a quest, split into words. */
#pragma once

#include "base/error.h"
#include "base/text.h"

#define LINE_LIMIT 65536
#define WORD_LIMIT 256

typedef struct {
    const char *text;
    size_t offset; /* in the line */
    bool is_quoted;
    bool has_bare_backslash; /* in its quotes, that begins no escape */
} Word;

typedef struct {
    const char *file;
    int32_t number;
    const char *bytes; /* without the line's end */
    size_t length;

    Word words[WORD_LIMIT];
    int32_t count, next;
    char store[LINE_LIMIT + WORD_LIMIT];
} Line;

/* Sets the words from the bytes. In quotes, \" \\ and \xHH are escapes. */
bool line_split(Line *line, Error *error);
/* The same, giving what is wrong and its column, or NULL. The words before a fault are set. */
const char *line_scan(Line *line, int32_t *column);
/* A syntax error at that word, or at the end of the line if there is no such word. Always false. */
bool line_fail(const Line *line, int32_t word, Error *error, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* In characters, from 1. */
int32_t line_column(const Line *line, int32_t word);

/* These take the next word, or fail saying that `what` was expected. */
bool line_take(Line *line, const char *what, const char **word, Error *error);
bool line_take_int(Line *line, const char *what, int32_t low, int32_t high, int32_t *value,
                   Error *error);
/* `names` are the words that will do, then NULL. */
bool line_take_choice(Line *line, const char *what, const char *const *names, int32_t *choice,
                      Error *error);
/* Takes the next word if it is this keyword. */
bool line_accept(Line *line, const char *keyword);
/* Fails if any word is left. */
bool line_finish(const Line *line, Error *error);

static inline bool line_has_more(const Line *line) {
    return line->next < line->count;
}

/* Appends a word that line_split reads back as this text. */
void line_quote(Text *text, const char *word);
