#include "format/tilemap/elements.h"

#include <stdarg.h>
#include <string.h>

#include "format/tilemap/attributes.h"
#include "format/tilemap/element_rules.h"

/* Not UTF-8, so no JSON file has such a member. */
#define POSITION_KEY "\xff"
#define DATA_POSITION_KEY "\xfe"

__attribute__((format(printf, 3, 4))) static bool fail(Elements *elements, const char *code,
                                                       const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(elements->fault, sizeof elements->fault, format, arguments);
    va_end(arguments);
    elements->code = code;
    return false;
}

static void set_position(json_t *json, const char *key, Position at) {
    json_object_set_new_nocheck(json, key, json_integer((json_int_t)at.line << 32 | at.column));
}

static Position get_position(const json_t *packed) {
    json_int_t both = json_integer_value(packed);
    return (Position){(int32_t)(both >> 32), (int32_t)(both & INT32_MAX)};
}

Position element_position(const json_t *json) {
    return get_position(json_object_get(json, POSITION_KEY));
}

Position element_data_position(const json_t *json) {
    const json_t *packed = json_object_get(json, DATA_POSITION_KEY);
    return packed ? get_position(packed) : element_position(json);
}

static json_t *array_in(json_t *json, const char *key) {
    if (!json_is_array(json_object_get(json, key))) {
        json_object_set_new(json, key, json_array());
    }
    return json_object_get(json, key);
}

static bool take_attributes(Elements *elements, json_t *json, const char **attributes) {
    const char **wrong = attributes_take(json, attributes);
    return !wrong || !elements->is_strict ||
           fail(elements, "bad-field", "%s: '%.40s' is not a number", wrong[0], wrong[1]);
}

/* Attaches a new object to the open element, or makes it the root. */
static bool open_object(Elements *elements, OpenElement *element, const char **attributes,
                        Position at) {
    const ElementRule *rule = element->rule;
    json_t *parent = element->json;
    json_t *json = element->json = json_object();
    if (!parent) {
        elements->root = json;
    } else if (rule->becomes == BECOMES_MEMBER) {
        json_object_set_new(parent, rule->key, json);
    } else if (strcmp(element[-1].rule->name, "properties") == 0 &&
               strcmp(element[-2].rule->name, "property") == 0) {
        json_array_append_new(array_in(parent, "value"), json);
    } else {
        json_array_append_new(array_in(parent, rule->key), json);
    }
    set_position(json, POSITION_KEY, at);
    bool ok = take_attributes(elements, json, attributes);
    if (rule->type) {
        json_object_set_new(json, "type", json_string(rule->type));
    }
    if (rule->list) {
        array_in(json, rule->list);
    }
    elements->count++;
    return ok;
}

static bool take_points(Elements *elements, const OpenElement *element, const char **attributes) {
    json_t *points = json_array();
    json_object_set_new(element->json, element->rule->key, points);
    bool ok = attribute_to_points(attribute_value(attributes, "points"),
                                  (size_t)(ELEMENT_LIMIT + 1 - elements->count), points);
    elements->count += (int64_t)json_array_size(points);
    return ok || !elements->is_strict ||
           fail(elements, "bad-field", "points: must be pairs, as in '0,0 16,0 16,8.5'");
}

static bool take_gid(Elements *elements, const char **attributes) {
    const char *gid = attribute_value(attributes, "gid");
    if (!elements->has_tile_elements) {
        text_clear(&elements->data);
    }
    elements->has_tile_elements = true;
    text_append(&elements->data, *gid ? gid : "0");
    text_append(&elements->data, ",");
    return !*gid || attribute_is_gid(gid) ||
           fail(elements, "bad-data", "gid: a tile is a whole number from 0 (none) to 4294967295");
}

static bool take_element(Elements *elements, OpenElement *element, const char **attributes,
                         Position at) {
    switch (element->rule->becomes) {
    case BECOMES_ITEM:
    case BECOMES_MEMBER:
        return open_object(elements, element, attributes, at);
    case BECOMES_FLAG:
        json_object_set_new(element->json, element->rule->key, json_true());
        return true;
    case BECOMES_POINTS:
        return take_points(elements, element, attributes);
    case BECOMES_IMAGE:
        attributes_take_image(element->json, attributes);
        return true;
    case BECOMES_DATA:
        return take_attributes(elements, element->json, attributes);
    case BECOMES_GID:
        return take_gid(elements, attributes);
    default:
        return true;
    }
}

static bool holds_data(const OpenElement *element) {
    return element->rule->becomes == BECOMES_DATA || strcmp(element->rule->name, "chunk") == 0;
}

/* A property with no `value` has its text for one. READING_1 does not look there. */
static bool holds_value(const Elements *elements, const OpenElement *element) {
    return elements->is_strict && strcmp(element->rule->name, "property") == 0 &&
           !json_object_get(element->json, "value");
}

bool elements_open(Elements *elements, const char *name, const char **attributes, Position at) {
    const OpenElement *parent = elements->depth > 0 ? &elements->open[elements->depth - 1] : NULL;
    if (!parent && strcmp(name, elements->root_name) != 0) {
        return fail(elements, NULL, "this is a <%.40s>, not a <%s>", name, elements->root_name);
    }
    const ElementRule *rule = elements->ignored_depth > 0
                                  ? NULL
                                  : element_rule_find(name, parent ? parent->rule->name : NULL);
    if (!rule) {
        elements->ignored_depth++;
        return true;
    }
    if (elements->depth == ELEMENT_DEPTH_LIMIT) {
        return fail(elements, "too-large", "elements nest at most %d deep", ELEMENT_DEPTH_LIMIT);
    }
    OpenElement *element = &elements->open[elements->depth++];
    *element = (OpenElement){rule, parent ? parent->json : NULL};
    if (!take_element(elements, element, attributes, at)) {
        return false;
    }
    if (holds_value(elements, element)) {
        text_clear(&elements->value);
    }
    if (holds_data(element)) {
        text_clear(&elements->data);
        elements->has_tile_elements = false;
        set_position(element->json, DATA_POSITION_KEY, at);
    }
    return elements->count <= ELEMENT_LIMIT ||
           fail(elements, "too-large", "a file has at most %d objects, properties and points",
                ELEMENT_LIMIT);
}

void elements_add_text(Elements *elements, const char *bytes, size_t length, Position at) {
    const OpenElement *element = &elements->open[elements->depth - 1];
    if (elements->ignored_depth == 0 && holds_value(elements, element)) {
        text_append_bytes(&elements->value, bytes, length);
    }
    if (elements->ignored_depth > 0 || elements->has_tile_elements || !holds_data(element)) {
        return;
    }
    if (elements->data.length == 0) {
        set_position(element->json, DATA_POSITION_KEY, at);
    }
    text_append_bytes(&elements->data, bytes, length);
}

void elements_close(Elements *elements) {
    if (elements->ignored_depth > 0) {
        elements->ignored_depth--;
        return;
    }
    const OpenElement *element = &elements->open[--elements->depth];
    if (holds_value(elements, element)) {
        json_object_set_new(element->json, "value", json_string(text_string(&elements->value)));
    }
    if (holds_data(element)) {
        json_object_set_new(element->json, "data",
                            json_stringn_nocheck(elements->data.bytes, elements->data.length));
        text_clear(&elements->data);
    }
}
