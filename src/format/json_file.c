#include "format/json_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/obx/explain.h"
#include "format/obx/file.h"

#define SNIFF_LENGTH 512

static bool refuse_other_text(const char *path, const Text *text, Report *report) {
    Reader start = reader_from_bytes(text_string(text),
                                     text->length < SNIFF_LENGTH ? text->length : SNIFF_LENGTH);
    const char *kind = reader_foreign_kind(&start);
    bool is_empty = start.at == start.end;
    bool is_xml = start.bytes[start.at] == '<';
    reader_free(&start);
    if (kind) {
        explain_foreign(report, path, kind);
    } else if (is_empty) {
        explain_file(report, path, "empty-file", "the file is empty", NULL);
    } else if (is_xml) {
        explain_file(report, path, "json", "this is XML, not JSON",
                     "in Tiled, choose File > Export As and the JSON map format");
    }
    return kind || is_empty || is_xml;
}

json_t *json_file_parse(const char *path, const Text *text, Report *report) {
    if (refuse_other_text(path, text, report)) {
        return NULL;
    }
    size_t skipped = strncmp(text->bytes, UTF8_BOM, 3) == 0 ? 3 : 0;
    json_error_t fault;
    json_t *json = json_loadb(text->bytes + skipped, text->length - skipped, 0, &fault);
    if (!json) {
        char *message = string_format("not valid JSON: %s", fault.text);
        Point at = {int_max(fault.column, 1), int_max(fault.line, 1)};
        report_add(
            report,
            &(Diagnostic){
                .code = "json", .file = path, .line = at.y, .column = at.x, .message = message});
        free(message);
    }
    return json;
}

bool json_file_read(const char *path, size_t limit, json_t **json, Report *report, Error *error) {
    Text text = {0};
    bool is_read = file_read_regular(path, limit, &text, error);
    *json = is_read ? json_file_parse(path, &text, report) : NULL;
    text_free(&text);
    if (!is_read && error->status == STATUS_INVALID) {
        explain_file(report, path, "too-large", error->message, NULL);
        return true;
    }
    return is_read;
}
