#include "format/tilemap/document.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"

bool document_fail(Document *document, const char *key, const char *code, const char *format, ...) {
    char detail[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    char *message = string_format("$%s%s%s: %s", text_string(&document->where), key ? "." : "",
                                  key ? key : "", detail);
    report_add(document->report,
               &(Diagnostic){.code = code, .file = document->path, .message = message});
    free(message);
    return false;
}

bool document_lack(Document *document, const char *library) {
    return error_set(document->error, STATUS_TROUBLE,
                     "cannot read %s: $%s needs %s, and obx was built without it", document->path,
                     text_string(&document->where), library);
}

size_t document_enter(Document *document, const char *key, size_t index) {
    size_t mark = document->where.length;
    text_format(&document->where, ".%s[%zu]", key, index);
    return mark;
}

void document_leave(Document *document, size_t mark) {
    document->where.length = mark;
    document->where.bytes[mark] = '\0';
}

bool document_int(Document *document, const json_t *object, const char *key, int32_t low,
                  int32_t high, int32_t *value) {
    const json_t *member = json_object_get(object, key);
    double number = json_number_value(member);
    if (!json_is_number(member) || number != floor(number)) {
        return document_fail(document, key, "bad-field",
                             member ? "must be a whole number" : "is missing");
    }
    if (number < low || number > high) {
        return document_fail(document, key, number > high ? "too-large" : "bad-field",
                             "is %.0f, but must be from %d to %d", number, low, high);
    }
    *value = (int32_t)number;
    return true;
}

json_t *document_array(Document *document, const json_t *object, const char *key) {
    json_t *member = json_object_get(object, key);
    if (!json_is_array(member)) {
        document_fail(document, key, "bad-field", member ? "must be an array" : "is missing");
        return NULL;
    }
    return member;
}

const char *member_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

uint32_t member_meanings(const json_t *object) {
    uint32_t meanings = name_meanings(member_string(object, "name"), NULL) |
                        name_meanings(member_string(object, "type"), NULL) |
                        name_meanings(member_string(object, "class"), NULL);
    return meanings & (MEANS_START | MEANS_PLAYER);
}
