#include "format/tilemap/attributes.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define BLANKS " \t\r\n"

static const char numbers[] = " x y width height rotation gid offsetx offsety firstgid tilewidth "
                              "tileheight margin spacing ";
static const char switches[] = " visible infinite ";

bool word_is_listed(const char *word, const char *list) {
    size_t length = strlen(word);
    for (const char *at = list; (at = strstr(at, word)); at += length) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

const char *attribute_value(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return "";
}

/* Steps over the number and the blanks after it. */
static bool take_number(const char **at, double *number) {
    char *end;
    *number = strtod(*at, &end);
    bool ok = end != *at && isfinite(*number);
    *at = end + strspn(end, BLANKS);
    return ok;
}

static bool to_number(const char *value, double *number) {
    return take_number(&value, number) && *value == '\0';
}

static bool is_off(const char *value) {
    return strcmp(value, "0") == 0 || strcmp(value, "false") == 0;
}

const char **attributes_take(json_t *json, const char **attributes) {
    const char **wrong = NULL;
    for (const char **pair = attributes; *pair; pair += 2) {
        double number;
        if (!*pair[1]) {
            continue;
        }
        if (word_is_listed(pair[0], switches)) {
            json_object_set_new(json, pair[0], json_boolean(!is_off(pair[1])));
        } else if (!word_is_listed(pair[0], numbers)) {
            json_object_set_new(json, pair[0], json_string(pair[1]));
        } else if (to_number(pair[1], &number)) {
            json_object_set_new(json, pair[0], json_real(number));
        } else if (!wrong) {
            wrong = pair;
        }
    }
    return wrong;
}

void attributes_take_image(json_t *owner, const char **attributes) {
    static const char *const members[][2] = {{"source", "image"},
                                             {"trans", "transparentcolor"},
                                             {"width", "imagewidth"},
                                             {"height", "imageheight"}};
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        json_object_set_new(owner, members[i][1],
                            json_string(attribute_value(attributes, members[i][0])));
    }
}

bool attribute_is_gid(const char *value) {
    return !value[strspn(value, "0123456789")] && strtoull(value, NULL, 10) <= UINT32_MAX;
}

bool attribute_to_points(const char *value, size_t limit, json_t *points) {
    value += strspn(value, BLANKS);
    while (*value && json_array_size(points) < limit) {
        double x;
        double y;
        if (!take_number(&value, &x) || *value++ != ',' || !take_number(&value, &y)) {
            return false;
        }
        json_array_append_new(points, json_pack("{sf sf}", "x", x, "y", y));
    }
    return true;
}
