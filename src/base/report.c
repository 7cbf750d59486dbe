#include "base/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/ink.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct {
    Diagnostic diagnostic;
    size_t arrival;
    char strings[];
} Entry;

typedef struct {
    const char *code;
    Severity severity;
    int64_t kept, omitted;
} Tally;

struct Report {
    char *path;
    int32_t limit;
    Rect bounds;
    Point start;
    bool has_start;
    Inputs inputs;
    Entry **entries;
    size_t count, capacity;
    bool is_sorted;
    Tally *tallies;
    size_t tally_count, tally_capacity;
};

const char *severity_name(Severity severity) {
    static const char *const names[] = {"error", "warning", "note"};
    return names[severity];
}

Report *report_new(const char *path, int32_t limit) {
    Report report = {.path = string_clone(path), .limit = limit, .is_sorted = true};
    return memory_clone(&report, 1, sizeof report);
}

void report_free(Report *report) {
    if (!report) {
        return;
    }
    for (size_t i = 0; i < report->count; i++) {
        free(report->entries[i]);
    }
    free(report->entries);
    inputs_free(&report->inputs);
    free(report->tallies);
    free(report->path);
    free(report);
}

static Tally *tally_of(Report *report, Severity severity, const char *code) {
    for (size_t i = 0; i < report->tally_count; i++) {
        Tally *tally = &report->tallies[i];
        if (tally->severity == severity && strcmp(tally->code, code) == 0) {
            return tally;
        }
    }
    report->tallies = memory_reserve(report->tallies, &report->tally_capacity,
                                     report->tally_count + 1, sizeof(Tally));
    report->tallies[report->tally_count] = (Tally){.code = code, .severity = severity};
    return &report->tallies[report->tally_count++];
}

/* One allocation holds the diagnostic and all its strings. */
static Entry *entry_new(Diagnostic copy, size_t arrival) {
    const char **strings[] = {&copy.file,      &copy.message,      &copy.help,        &copy.excerpt,
                              &copy.note.file, &copy.note.message, &copy.note.excerpt};
    size_t size = sizeof(Entry);
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        size += *strings[i] ? strlen(*strings[i]) + 1 : 0;
    }
    Entry *entry = memory_resize(NULL, 1, size);
    char *next = entry->strings;
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        if (*strings[i]) {
            size_t length = strlen(*strings[i]) + 1;
            *strings[i] = memcpy(next, *strings[i], length);
            next += length;
        }
    }
    entry->diagnostic = copy;
    entry->arrival = arrival;
    return entry;
}

bool report_has_room(Report *report, Severity severity, const char *code) {
    return report->limit == 0 || tally_of(report, severity, code)->kept < report->limit;
}

void report_add(Report *report, const Diagnostic *diagnostic) {
    Tally *tally = tally_of(report, diagnostic->severity, diagnostic->code);
    if (!report_has_room(report, diagnostic->severity, diagnostic->code)) {
        tally->omitted++;
        return;
    }
    tally->kept++;
    report->entries =
        memory_reserve(report->entries, &report->capacity, report->count + 1, sizeof(Entry *));
    report->entries[report->count] = entry_new(*diagnostic, report->count);
    report->count++;
    report->is_sorted = false;
}

void report_omit(Report *report, Severity severity, const char *code, int64_t count) {
    if (count > 0) {
        tally_of(report, severity, code)->omitted += count;
    }
}

int32_t report_limit(const Report *report) {
    return report->limit;
}

Inputs *report_inputs(Report *report) {
    return &report->inputs;
}

void report_set_map(Report *report, Rect bounds, const Point *start) {
    report->bounds = bounds;
    report->has_start = start != NULL;
    report->start = start ? *start : (Point){0};
}

const char *report_path(const Report *report) {
    return report->path;
}

Rect report_bounds(const Report *report) {
    return report->bounds;
}

const Point *report_start(const Report *report) {
    return report->has_start ? &report->start : NULL;
}

int64_t report_count(const Report *report, Severity severity) {
    int64_t count = 0;
    for (size_t i = 0; i < report->tally_count; i++) {
        const Tally *tally = &report->tallies[i];
        if (tally->severity == severity) {
            count += tally->kept + tally->omitted;
        }
    }
    return count;
}

bool report_has(const Report *report, const char *code) {
    for (size_t i = 0; i < report->tally_count; i++) {
        const Tally *tally = &report->tallies[i];
        if (strcmp(tally->code, code) == 0 && tally->kept + tally->omitted > 0) {
            return true;
        }
    }
    return false;
}

static int compare_entries(const void *left, const void *right) {
    const Entry *first = *(Entry *const *)left;
    const Entry *second = *(Entry *const *)right;
    const Diagnostic *a = &first->diagnostic;
    const Diagnostic *b = &second->diagnostic;
    const int32_t differences[] = {(a->line > 0) - (b->line > 0), a->cell.y - b->cell.y,
                                   a->cell.x - b->cell.x, a->line - b->line, a->column - b->column};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return first->arrival < second->arrival ? -1 : 1;
}

const Diagnostic *report_get(Report *report, size_t index) {
    if (!report->is_sorted) {
        qsort(report->entries, report->count, sizeof(Entry *), compare_entries);
        report->is_sorted = true;
    }
    return index < report->count ? &report->entries[index]->diagnostic : NULL;
}

static void append_place(Text *text, const char *file, int32_t line, int32_t column) {
    text_append(text, INK_BOLD);
    text_append_safe(text, file);
    if (line > 0 || !file_is_folder(file)) {
        text_format(text, ":%d:%d", int_max(line, 1), int_max(column, 1));
    }
    text_append(text, ": ");
}

static void append_diagnostic(Text *text, const Diagnostic *diagnostic) {
    static const char *const inks[] = {INK_RED, INK_YELLOW, INK_CYAN};
    append_place(text, diagnostic->file, diagnostic->line, diagnostic->column);
    text_format(text, "%s%s: " INK_BOLD, inks[diagnostic->severity],
                severity_name(diagnostic->severity));
    text_append_safe(text, diagnostic->message);
    text_format(text, INK_PLAIN " [%s]\n", diagnostic->code);
    text_append(text, diagnostic->excerpt ? diagnostic->excerpt : "");
    if (diagnostic->help) {
        text_append(text, INK_BLUE "      = " INK_CYAN "help: " INK_PLAIN);
        text_append_safe(text, diagnostic->help);
        text_append(text, "\n");
    }
    const Note *note = &diagnostic->note;
    if (note->file) {
        append_place(text, note->file, note->line, note->column);
        text_append(text, INK_CYAN "note: " INK_PLAIN);
        text_append_safe(text, note->message);
        text_format(text, "\n%s", note->excerpt ? note->excerpt : "");
    }
}

void report_print_text(Report *report, FILE *stream, bool colour) {
    Text text = {0};
    for (size_t i = 0; i < report->count; i++) {
        text_clear(&text);
        const Diagnostic *diagnostic = report_get(report, i);
        append_diagnostic(&text, diagnostic);
        text_append(&text, diagnostic->severity == SEVERITY_NOTE ? "" : "\n");
        ink_print(stream, text.bytes, colour);
    }
    text_free(&text);
    report_print_omitted(report, stream, "");
}

void report_print_omitted(const Report *report, FILE *stream, const char *prefix) {
    for (size_t i = 0; i < report->tally_count; i++) {
        const Tally *tally = &report->tallies[i];
        if (tally->omitted > 0) {
            text_print_line(stream,
                            "%s%s: %" PRId64 " more '%s' %s%s not shown (obx check --max-errors 0 "
                            "shows all)",
                            prefix, report->path, tally->omitted, tally->code,
                            severity_name(tally->severity), text_plural(tally->omitted));
        }
    }
}
