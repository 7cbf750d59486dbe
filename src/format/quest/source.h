/* A quest's text as it is read, a line at a time, and the faults found in it. */
#pragma once

#include "base/line.h"
#include "base/report.h"
#include "format/quest/catalogue.h"

/* In characters, from 1. Line 0 is the whole file. */
typedef struct {
    int32_t line, column;
} Position;

typedef struct {
    const char *bytes;
    size_t length;
} Span;

typedef struct {
    const char *name;
    Span text;
    size_t at;
    Line *line;          /* the latest */
    int32_t row_line;    /* the number of the latest row's line */
    bool is_line_faulty; /* a line's first fault is its last: the rest would be guesses */
    const QuestCatalogue *catalogue;
    int32_t rules;
    int32_t thing_count; /* so far, on all levels */
    Report *report;      /* may be NULL */
    int64_t errors;
    Span *lines; /* all of them, once an excerpt has been needed */
} Source;

typedef enum {
    SOURCE_END,
    SOURCE_ROW,  /* the line is not split */
    SOURCE_WORDS /* at least one */
} LineKind;

typedef struct {
    const char *code;
    Severity severity;
    Position at;
    const char *help;    /* may be NULL */
    const char *excerpt; /* if NULL, the line with a caret */
    Position note_at;
    const char *note; /* may be NULL */
} Fault;

/* `line` need not be cleared. */
Source source_new(const char *name, const char *bytes, size_t length, Line *line, Report *report);
void source_free(Source *source);
/* Passes over blank lines and comments. Of a line that cannot be split, gives the words that can.
 */
LineKind source_next(Source *source);
/* The line that begins at `*at`, without its end. Moves on to the next. */
Span span_next_line(Span text, size_t *at);

/* Of a word of the latest line, or of its end if there is no such word. */
Position source_position(const Source *source, int32_t word);
/* Whether such a fault would be shown. If not, it is counted here and needs no more work. */
bool source_wants(Source *source, Severity severity, const char *code);
void source_fault(Source *source, Fault fault, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* An error at a word of the latest line, unless that has one already. Always false. */
bool source_reject(Source *source, int32_t word, const char *code, const char *help,
                   const char *format, ...) __attribute__((format(printf, 5, 6)));
/* That line with a caret, for the caller to free. */
char *source_excerpt(Source *source, Position at);

/* Finding the nearest name is slow, and a file with so many errors is not a quest. */
static inline bool source_may_guess(const Source *source) {
    return source->errors < 1000;
}

/* Where it comes in the report, as Diagnostic.cell. */
static inline Point position_order(Position at) {
    return (Point){at.column, at.line};
}
