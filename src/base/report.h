/* What is wrong with one map: its diagnostics, and their form for people. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/geometry.h"
#include "base/inputs.h"

#define REPORT_DEFAULT_LIMIT 20

typedef enum {
    SEVERITY_ERROR,
    SEVERITY_WARNING,
    SEVERITY_NOTE /* no fault: it explains */
} Severity;

/* "error", "warning" or "note". */
const char *severity_name(Severity severity);

/* A second place that explains a diagnostic. */
typedef struct {
    const char *file; /* NULL if there is no note */
    int32_t line, column;
    const char *message;
    const char *excerpt;
} Note;

typedef struct {
    Severity severity;
    const char *code; /* a string literal */
    const char *file;
    int32_t line, column; /* from 1; 0 when it concerns the whole file */
    const char *message;
    const char *help;    /* may be NULL */
    const char *excerpt; /* may be NULL; whole lines, already safe, in the inks of base/ink.h */
    Note note;
    Point cell; /* where a map spans several files, this gives the reading order */
} Diagnostic;

typedef struct Report Report;

/* Keeps at most `limit` diagnostics of each code (0: all) and counts the rest. */
Report *report_new(const char *path, int32_t limit);
void report_free(Report *report);
/* Copies the strings. Excerpts aside, they may hold anything: printing makes them safe. */
void report_add(Report *report, const Diagnostic *diagnostic);
/* Whether another of this code would be kept. */
bool report_has_room(Report *report, Severity severity, const char *code);
/* Counts diagnostics past the limit that were never spelled out. */
void report_omit(Report *report, Severity severity, const char *code, int64_t count);
int32_t report_limit(const Report *report);
/* The files that the map is made of, as far as it was read. Its reader adds each one. */
Inputs *report_inputs(Report *report);
/* What the JSON form says of the map itself; `start` is NULL if there is none. */
void report_set_map(Report *report, Rect bounds, const Point *start);
const char *report_path(const Report *report);
Rect report_bounds(const Report *report);
const Point *report_start(const Report *report);
/* Counts the omitted ones too. */
int64_t report_count(const Report *report, Severity severity);
bool report_has(const Report *report, const char *code);
/* The diagnostics kept, in reading order; NULL past the last. */
const Diagnostic *report_get(Report *report, size_t index);
/* A diagnostic of a whole file is printed at 1:1, so that an editor can jump to it. */
void report_print_text(Report *report, FILE *stream, bool colour);
/* The end of the text form: a line for each code of which some were not kept. */
void report_print_omitted(const Report *report, FILE *stream, const char *prefix);
