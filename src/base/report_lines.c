#include "base/report_lines.h"

#include <string.h>

#include "base/text.h"

void report_print_short(Report *report, FILE *stream) {
    const Diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = report_get(report, i)); i++) {
        text_print_line(stream, "%s:%d:%d: %s: %s [%s]", diagnostic->file,
                        int_max(diagnostic->line, 1), int_max(diagnostic->column, 1),
                        severity_name(diagnostic->severity), diagnostic->message, diagnostic->code);
    }
}

static void append_escaped(Text *text, const char *string, const char *special) {
    for (; *string; string++) {
        if (strchr(special, *string)) {
            text_format(text, "%%%02X", (unsigned)*string);
        } else {
            text_append_bytes(text, string, 1);
        }
    }
}

void report_print_github(Report *report, FILE *stream) {
    static const char *const commands[] = {"error", "warning", "notice"};
    Text line = {0};
    const Diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = report_get(report, i)); i++) {
        text_clear(&line);
        text_format(&line, "::%s file=", commands[diagnostic->severity]);
        append_escaped(&line, diagnostic->file, "%\r\n:,");
        text_format(&line, ",line=%d,col=%d,title=%s::", int_max(diagnostic->line, 1),
                    int_max(diagnostic->column, 1), diagnostic->code);
        append_escaped(&line, diagnostic->message, "%\r\n");
        text_print_line(stream, "%s", line.bytes);
    }
    text_free(&line);
}
