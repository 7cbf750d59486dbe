#include "format/tilemap/template.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/tilemap/tileset.h"

#define TEMPLATE_LIMIT 4096
/* Of the budget, for each byte of a template that is applied. */
#define TEMPLATE_BYTE_COST 4

static void read_template(Document *document, const char *path, Template *template) {
    json_t *json = tileset_read_file(document, NULL, path, "template", &template->size);
    json_t *object = json_object_get(json, "object");
    const json_t *tileset = json_object_get(json, "tileset");
    if (json_is_object(object)) {
        template->object = json_incref(object);
    } else if (json) {
        document_fail(document, NULL, "template", "%s has no object", path);
    }
    if (*member_string(tileset, "source")) {
        char *source = document_path(document, path, member_string(tileset, "source"));
        template->tileset = tilesets_find_file(document, source);
        template->first_gid = (uint32_t)json_whole_number(json_object_get(tileset, "firstgid"), 1);
        free(source);
    }
    json_decref(json);
}

/* Tiled opens a map whose template is lost, so its faults are warnings. */
static Template read_leniently(Document *document, const char *path, FileId file) {
    Template template = {.file = file, .tileset = NONE};
    Report *report = document->report;
    Report *faults = document->report = report_new(path, report_limit(report));
    read_template(document, path, &template);
    document->report = report;
    inputs_add_all(report_inputs(report), report_inputs(faults));
    const Diagnostic *fault;
    for (size_t i = 0; (fault = report_get(faults, i)); i++) {
        Diagnostic warning = *fault;
        if (fault->severity == SEVERITY_ERROR) {
            warning.severity = SEVERITY_WARNING;
            warning.code = "template";
            warning.help = "objects of this template may have lost their walls";
        }
        report_add(report, &warning);
    }
    report_free(faults);
    return template;
}

/* NONE past the limit. */
static int32_t find_file(Document *document, const char *path) {
    FileId file = {0};
    bool exists = file_id(path, &file);
    for (size_t i = 0; exists && i < document->template_count; i++) {
        if (file_id_equal(document->templates[i].file, file)) {
            return (int32_t)i;
        }
    }
    if (document->template_count == TEMPLATE_LIMIT) {
        document_fail(document, "template", "too-large", "at most %d templates", TEMPLATE_LIMIT);
        return NONE;
    }
    Template template = read_leniently(document, path, file);
    document->templates = memory_reserve(document->templates, &document->template_capacity,
                                         document->template_count + 1, sizeof template);
    document->templates[document->template_count] = template;
    return (int32_t)document->template_count++;
}

static int32_t find_path(Document *document, const char *path) {
    const json_t *known = json_object_get(document->templates_by_path, path);
    if (known) {
        return (int32_t)json_integer_value(known);
    }
    if (!document->templates_by_path) {
        document->templates_by_path = json_object();
    }
    int32_t number = find_file(document, path);
    json_object_set_new_nocheck(document->templates_by_path, path, json_integer(number));
    return number;
}

const Template *templates_find(Document *document, const char *beside, const json_t *object) {
    const char *name = member_string(object, "template");
    if (!*name) {
        return NULL;
    }
    char *path = document_path(document, beside, name);
    int32_t number = find_path(document, path);
    free(path);
    return number == NONE ? NULL : &document->templates[number];
}

/* As an object by name, whichever form they had. */
static void gather_properties(json_t *gathered, const json_t *thing) {
    json_t *properties = json_object_get(thing, "properties");
    size_t i;
    json_t *item;
    json_array_foreach(properties, i, item) {
        json_object_set(gathered, member_string(item, "name"), json_object_get(item, "value"));
    }
    json_object_update(gathered, properties);
}

json_t *template_apply(Document *document, const Template *template, json_t *instance) {
    if (!template || !template->object) {
        return json_incref(instance);
    }
    document->budget -= (int64_t) template->size * TEMPLATE_BYTE_COST;
    json_t *object = json_copy(template->object);
    json_t *properties = json_object();
    gather_properties(properties, template->object);
    gather_properties(properties, instance);
    /* A template has no place of its own. */
    json_object_del(object, "x");
    json_object_del(object, "y");
    json_object_update(object, instance);
    json_object_set_new(object, "properties", properties);
    return object;
}

void templates_free(Document *document) {
    for (size_t i = 0; i < document->template_count; i++) {
        json_decref(document->templates[i].object);
    }
    free(document->templates);
    json_decref(document->templates_by_path);
}
