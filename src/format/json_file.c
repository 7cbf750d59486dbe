#include "format/json_file.h"

#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "format/obx/explain.h"
#include "format/obx/reader.h"

static bool refuse_other_text(const char *path, const Text *text, size_t skipped, Report *report) {
    const char *kind = reader_foreign_kind(text->bytes, text->length);
    bool is_empty = skipped == text->length;
    bool is_xml = text_string(text)[skipped] == '<';
    if (kind) {
        explain_foreign(report, path, kind);
    } else if (is_empty) {
        explain_file(report, path, "empty-file", "the file is empty", NULL);
    } else if (is_xml) {
        explain_file(report, path, "json", "this is XML, not JSON",
                     "a Tiled map in XML has a name that ends in .tmx");
    }
    return kind || is_empty || is_xml;
}

json_t *json_file_parse(const char *path, const Text *text, Report *report) {
    size_t skipped = text_mark_length(text->bytes, text->length);
    if (refuse_other_text(path, text, skipped, report)) {
        return NULL;
    }
    json_error_t fault;
    json_t *json = json_loadb(text->bytes + skipped, text->length - skipped, 0, &fault);
    /* jansson gives no reason at all for most allocations that fail. */
    if (!json && (!fault.text[0] || json_error_code(&fault) == json_error_out_of_memory)) {
        explain_file(report, path, "too-large", "there is not enough memory to read this", NULL);
    } else if (!json) {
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
    inputs_add(report_inputs(report), path);
    bool is_read = file_read_regular(path, limit, &text, error);
    *json = is_read ? json_file_parse(path, &text, report) : NULL;
    text_free(&text);
    if (!is_read && error->status == STATUS_INVALID) {
        explain_file(report, path, "too-large", error->message, NULL);
        return true;
    }
    return is_read;
}

const char *member_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

double member_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

int64_t json_whole_number(const json_t *value, int64_t otherwise) {
    double number = json_number_value(value);
    if (json_is_string(value)) {
        char *end;
        number = strtod(json_string_value(value), &end);
        if (*end || end == json_string_value(value)) {
            return otherwise;
        }
    } else if (!json_is_number(value)) {
        return otherwise;
    }
    return number == floor(number) && fabs(number) <= UINT32_MAX ? (int64_t)number : otherwise;
}
