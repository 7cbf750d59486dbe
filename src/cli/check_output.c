#include "cli/check_output.h"

#include <inttypes.h>
#include <strings.h>

#include "base/ink.h"
#include "base/memory.h"
#include "base/report_json.h"
#include "base/report_lines.h"
#include "base/text.h"

bool check_output_find(const char *name, CheckOutput *output) {
    static const char *const names[] = {"text", "json", "short", "github"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcasecmp(name, names[i]) == 0) {
            *output = (CheckOutput)i;
            return true;
        }
    }
    return false;
}

static FILE *stream_for_remarks(CheckOutput output) {
    return output == OUTPUT_TEXT ? stdout : stderr;
}

/* GitHub looks for commands on standard error too, so no line there may begin with a file's name.
 */
static const char *prefix_for_remarks(CheckOutput output) {
    return output == OUTPUT_GITHUB ? "obx: " : "";
}

void check_output_report(CheckOutput output, Report *report) {
    switch (output) {
    case OUTPUT_TEXT:
        /* Asking about colour costs a system call, and most reports are empty. */
        report_print_text(report, stdout, report_get(report, 0) && ink_is_wanted(stdout));
        break;
    case OUTPUT_JSON:
        report_print_json(report, stdout);
        break;
    case OUTPUT_SHORT:
        report_print_short(report, stdout);
        report_print_omitted(report, stderr, prefix_for_remarks(output));
        break;
    case OUTPUT_GITHUB:
        report_print_github(report, stdout);
        report_print_omitted(report, stderr, prefix_for_remarks(output));
        break;
    case OUTPUT_NONE:
        break;
    }
}

void check_output_repairs(CheckOutput output, const char *path, Repairs repairs) {
    FILE *stream = stream_for_remarks(output);
    const char *prefix = prefix_for_remarks(output);
    if (output == OUTPUT_NONE) {
        return;
    }
    if (repairs.lines_removed > 0) {
        text_print_line(stream, "%s%s: fixed: removed %" PRId64 " empty line%s", prefix, path,
                        repairs.lines_removed, text_plural(repairs.lines_removed));
    }
    if (repairs.walls_added > 0) {
        text_print_line(stream, "%s%s: fixed: added %" PRId64 " wall%s%s%s", prefix, path,
                        repairs.walls_added, text_plural(repairs.walls_added),
                        repairs.shift.x ? ", with a new column on the left" : "",
                        repairs.shift.y ? ", with a new row on top" : "");
    }
    if (repairs.left) {
        text_print_line(stream, "%s%s: not fixed: %s", prefix, path, repairs.left);
    }
}

void check_output_passed_over(CheckOutput output, const Diagnostic *reason) {
    if (output != OUTPUT_NONE) {
        text_print_line(stream_for_remarks(output), "%s%s:%d:%d: note: passed over: %s",
                        prefix_for_remarks(output), reason->file, int_max(reason->line, 1),
                        int_max(reason->column, 1), reason->message);
    }
}

void check_output_summary(CheckOutput output, const CheckTotals *totals) {
    if (output != OUTPUT_TEXT || totals->maps + totals->passed_over == 0) {
        return;
    }
    printf("%" PRId64 " map%s checked: ", totals->maps, text_plural(totals->maps));
    if (totals->errors + totals->warnings == 0) {
        printf("no faults");
    } else {
        printf("%" PRId64 " error%s, %" PRId64 " warning%s", totals->errors,
               text_plural(totals->errors), totals->warnings, text_plural(totals->warnings));
    }
    if (totals->maps > 1 && totals->invalid > 0) {
        printf("; %" PRId64 " failed", totals->invalid);
    }
    if (totals->unreadable > 0) {
        printf("; %" PRId64 " more could not be read", totals->unreadable);
    }
    if (totals->passed_over > 0) {
        printf("; %" PRId64 " passed over", totals->passed_over);
    }
    putchar('\n');
}
