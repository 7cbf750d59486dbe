#include "base/report_json.h"

#include <jansson.h>

#include "base/text.h"

/* A name comes through exactly, for a program to open, unless it is not UTF-8. */
static json_t *json_name(const char *name) {
    json_t *exact = json_string(name);
    if (exact) {
        return exact;
    }
    Text safe = {0};
    text_append_safe(&safe, name);
    json_t *spelled_out = json_string(text_string(&safe));
    text_free(&safe);
    return spelled_out;
}

static json_t *json_position(int32_t position) {
    return position > 0 ? json_integer(position) : json_null();
}

static json_t *json_diagnostic(const Diagnostic *diagnostic) {
    const Note *note = &diagnostic->note;
    json_t *json_note =
        note->file ? json_pack("{so si si so}", "file", json_name(note->file), "line", note->line,
                               "column", note->column, "message", json_name(note->message))
                   : NULL;
    return json_pack("{ss ss so so so so so* so*}", "severity", severity_name(diagnostic->severity),
                     "code", diagnostic->code, "file", json_name(diagnostic->file), "line",
                     json_position(diagnostic->line), "column", json_position(diagnostic->column),
                     "message", json_name(diagnostic->message), "help",
                     diagnostic->help ? json_name(diagnostic->help) : NULL, "note", json_note);
}

static void print_and_release(json_t *json, FILE *stream, size_t flags) {
    json_dumpf(json, stream, JSON_COMPACT | JSON_ENSURE_ASCII | flags);
    json_decref(json);
}

/* A diagnostic at a time, so that a long report is never held as one JSON tree. */
static void print_json_list(Report *report, const char *key, bool of_notes, FILE *stream) {
    const char *separator = "";
    fprintf(stream, ",\"%s\":[", key);
    for (size_t i = 0; report_get(report, i); i++) {
        const Diagnostic *diagnostic = report_get(report, i);
        if ((diagnostic->severity == SEVERITY_NOTE) == of_notes) {
            fputs(separator, stream);
            print_and_release(json_diagnostic(diagnostic), stream, 0);
            separator = ",";
        }
    }
    fputc(']', stream);
}

static int64_t count_kept(Report *report) {
    size_t count = 0;
    while (report_get(report, count)) {
        count++;
    }
    return (int64_t)count;
}

void report_print_json(Report *report, FILE *stream) {
    int64_t errors = report_count(report, SEVERITY_ERROR);
    int64_t notes = report_count(report, SEVERITY_NOTE);
    int64_t omitted = errors + report_count(report, SEVERITY_WARNING) + notes - count_kept(report);
    const Point *cell = report_start(report);
    json_t *start = cell ? json_pack("[ii]", cell->x, cell->y) : json_null();
    fputc('{', stream);
    print_and_release(json_pack("{so sb si si so sI}", "path", json_name(report_path(report)),
                                "valid", errors == 0, "width", report_bounds(report).w, "height",
                                report_bounds(report).h, "start", start, "omitted",
                                (json_int_t)omitted),
                      stream, JSON_EMBED);
    print_json_list(report, "diagnostics", false, stream);
    if (notes > 0) {
        print_json_list(report, "notes", true, stream);
    }
    fputs("}\n", stream);
}
