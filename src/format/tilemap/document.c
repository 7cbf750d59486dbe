#include "format/tilemap/document.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"

#define MESSAGE_SIZE 1024

Step document_enter(Document *document, const char *key, size_t index, const json_t *item) {
    Step step = {document->where.length, document->at};
    text_format(&document->where, ".%s[%zu]", key, index);
    document->at = item;
    return step;
}

void document_leave(Document *document, Step step) {
    document->where.length = step.where_length;
    document->where.bytes[step.where_length] = '\0';
    document->at = step.at;
}

Step document_enter_branch(Document *document, int32_t branch) {
    const Branch *own = &document->branches[branch];
    Step step = {document->where.length, document->at};
    if (own->parent != NONE) {
        document_enter_branch(document, own->parent);
    }
    document_enter(document, "layers", own->index, own->json);
    return step;
}

Site document_site(const Document *document) {
    return (Site){.position = element_position(document->at),
                  .json_path = document->is_xml ? NULL : text_string(&document->where)};
}

void document_tell(Document *document, Site site, Diagnostic kind, const char *format, ...) {
    if (!report_has_room(document->report, kind.severity, kind.code)) {
        report_omit(document->report, kind.severity, kind.code, 1);
        return;
    }
    char detail[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    kind.file = site.file ? site.file : document->path;
    kind.line = site.position.line;
    kind.column = site.position.column;
    bool is_shown = kind.severity != SEVERITY_NOTE && strcmp(kind.file, document->path) == 0;
    char *excerpt = is_shown ? excerpt_of_text(&document->excerpter, kind.line, kind.column) : NULL;
    char *message =
        site.json_path ? string_format("$%s: %s", site.json_path, detail) : string_clone(detail);
    kind.excerpt = excerpt;
    kind.message = message;
    report_add(document->report, &kind);
    free(message);
    free(excerpt);
}

bool document_fail(Document *document, const char *key, const char *code, const char *format, ...) {
    char detail[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    Site site = document_site(document);
    Diagnostic kind = {.code = code};
    if (!key) {
        document_tell(document, site, kind, "%s", detail);
    } else if (document->is_xml) {
        site.position =
            strcmp(key, "data") == 0 ? element_data_position(document->at) : site.position;
        document_tell(document, site, kind, "%s: %s", key, detail);
    } else {
        char *json_path = string_format("%s.%s", site.json_path, key);
        document_tell(document, (Site){.json_path = json_path}, kind, "%s", detail);
        free(json_path);
    }
    return false;
}

bool document_lack(Document *document, const char *library) {
    return error_set(document->error, STATUS_TROUBLE,
                     "cannot read %s: it needs %s, and obx was built without it", document->path,
                     library);
}

bool document_has_budget(Document *document) {
    return document->budget >= 0 || document_fail(document, NULL, "too-large",
                                                  "the shapes are too many or too large to draw");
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

char *document_path(const Document *document, const char *beside, const char *name) {
    char *portable = string_clone(name);
    for (char *at = portable; document->reading == READING_2 && (at = strchr(at, '\\'));) {
        *at = '/';
    }
    char *path = path_beside(beside, portable);
    free(portable);
    return path;
}
