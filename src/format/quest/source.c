#include "format/quest/source.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/quest/bounds.h"
#include "format/quest/excerpt.h"

Source source_new(const char *name, const char *bytes, size_t length, Line *line, Report *report) {
    size_t mark = text_mark_length(bytes, length);
    line->file = name;
    line->number = 0;
    return (Source){
        .name = name, .text = {bytes + mark, length - mark}, .line = line, .report = report};
}

void source_free(Source *source) {
    free(source->lines);
    source->lines = NULL;
}

Span span_next_line(Span text, size_t *at) {
    const char *start = text.bytes + *at;
    const char *end = memchr(start, '\n', text.length - *at);
    size_t length = end ? (size_t)(end - start) : text.length - *at;
    *at += length + (end != NULL);
    return (Span){start, length - (length > 0 && start[length - 1] == '\r')};
}

static Span trim(Span span) {
    while (span.length > 0 && isblank((uint8_t)span.bytes[0])) {
        span = (Span){span.bytes + 1, span.length - 1};
    }
    while (span.length > 0 && isblank((uint8_t)span.bytes[span.length - 1])) {
        span.length--;
    }
    return span;
}

static bool is_row(Span span) {
    span = trim(span);
    return span.length > 0 && span.bytes[0] == '|';
}

/* Without its |, a row that begins with a wall is a comment. */
static void warn_of_lost_row(Source *source, Span line) {
    Span comment = trim(line);
    int32_t number = source->line->number;
    if (comment.length < 3 || comment.bytes[1] == ' ' || comment.bytes[comment.length - 1] != '#') {
        return;
    }
    if ((source->row_line > 0 && source->row_line == number - 1) ||
        is_row(span_next_line(source->text, &(size_t){source->at}))) {
        source_fault(source,
                     (Fault){.code = "unused",
                             .severity = SEVERITY_WARNING,
                             .at = {number, (int32_t)(comment.bytes - line.bytes) + 1},
                             .help = "begin a row with |, or a comment with # and a space"},
                     "this looks like a row of the drawing, but is a comment");
    }
}

static void split(Source *source) {
    Position at = {source->line->number, 0};
    const char *fault = line_scan(source->line, &at.column);
    if (fault) {
        bool is_glyph = source->line->count == 1 && line_accept(source->line, "legend");
        const char *help = is_glyph ? "the glyph \" is written \"\\\"\"" : NULL;
        source_fault(source, (Fault){.code = "syntax", .at = at, .help = help}, "%s", fault);
        source->line->next = 0;
        source->is_line_faulty = true;
    }
}

LineKind source_next(Source *source) {
    Line *line = source->line;
    while (source->at < source->text.length) {
        Span span = span_next_line(source->text, &source->at);
        line->number++;
        line->bytes = span.bytes;
        line->length = span.length;
        line->count = line->next = 0;
        source->is_line_faulty = false;
        if (is_row(span) && span.length <= QUEST_LINE_LIMIT) {
            source->row_line = line->number;
            return SOURCE_ROW;
        }
        if (span.length > QUEST_LINE_LIMIT) {
            source_fault(source, (Fault){.code = "too-large", .at = {line->number, 1}},
                         "a line has at most %d bytes", QUEST_LINE_LIMIT);
            continue;
        }
        split(source);
        if (line->count > 0) {
            return SOURCE_WORDS;
        }
        if (!source->is_line_faulty) {
            warn_of_lost_row(source, span);
        }
    }
    return SOURCE_END;
}

Position source_position(const Source *source, int32_t word) {
    return (Position){source->line->number, line_column(source->line, word)};
}

static Span line_numbered(Source *source, int32_t number) {
    if (!source->lines) {
        size_t capacity = 0;
        size_t at = 0;
        for (size_t count = 0; count == 0 || at < source->text.length; count++) {
            source->lines = memory_reserve(source->lines, &capacity, count + 1, sizeof(Span));
            source->lines[count] = span_next_line(source->text, &at);
        }
    }
    return source->lines[number - 1];
}

char *source_excerpt(Source *source, Position at) {
    Span span = line_numbered(source, at.line);
    Text text = {0};
    excerpt_add_line(&text, span.bytes, span.length, at.line, at.column);
    excerpt_add_caret(&text, span.bytes, span.length, at.column);
    return text.bytes;
}

bool source_wants(Source *source, Severity severity, const char *code) {
    if (source->report && report_has_room(source->report, severity, code)) {
        return true;
    }
    source->errors += severity == SEVERITY_ERROR;
    if (source->report) {
        report_omit(source->report, severity, code, 1);
    }
    return false;
}

static void add_fault(Source *source, Fault fault, const char *format, va_list arguments) {
    if (!source_wants(source, fault.severity, fault.code)) {
        return;
    }
    char message[1200];
    vsnprintf(message, sizeof message, format, arguments);
    char *excerpt = fault.at.line > 0 && !fault.excerpt ? source_excerpt(source, fault.at) : NULL;
    char *note_excerpt = fault.note ? source_excerpt(source, fault.note_at) : NULL;
    Note note = {source->name, fault.note_at.line, fault.note_at.column, fault.note, note_excerpt};
    report_add(source->report, &(Diagnostic){.severity = fault.severity,
                                             .code = fault.code,
                                             .file = source->name,
                                             .line = fault.at.line,
                                             .column = fault.at.column,
                                             .message = message,
                                             .help = fault.help,
                                             .excerpt = excerpt ? excerpt : fault.excerpt,
                                             .note = fault.note ? note : (Note){0},
                                             .cell = position_order(fault.at)});
    source->errors += fault.severity == SEVERITY_ERROR;
    free(excerpt);
    free(note_excerpt);
}

void source_fault(Source *source, Fault fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_fault(source, fault, format, arguments);
    va_end(arguments);
}

bool source_reject(Source *source, int32_t word, const char *code, const char *help,
                   const char *format, ...) {
    if (!source->is_line_faulty) {
        va_list arguments;
        va_start(arguments, format);
        add_fault(source, (Fault){.code = code, .at = source_position(source, word), .help = help},
                  format, arguments);
        va_end(arguments);
    }
    source->is_line_faulty = true;
    return false;
}
