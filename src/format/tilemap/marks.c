#include "format/tilemap/marks.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "format/json_file.h"

/* Tiled 1.9 alone says "class" for "type". A layer's "type" is its kind, which means nothing. */
static const char *const name_keys[] = {"name", "type", "class"};

typedef struct {
    MapReading reading;
    bool truth;      /* of the properties to look at */
    uint32_t wanted; /* for `first` */
    uint32_t found;
    const char *first;
} Search;

static bool has_truth(const json_t *value, bool truth) {
    if (json_is_string(value)) {
        return strcasecmp(json_string_value(value), truth ? "true" : "false") == 0;
    }
    return json_is_boolean(value) && json_is_true(value) == truth;
}

static void search_properties(Search *search, json_t *properties, bool is_nested);

static void search_property(Search *search, const char *name, json_t *value, bool is_nested) {
    if (search->reading == READING_2 && (json_is_object(value) || json_is_array(value))) {
        search_properties(search, value, true);
    } else if (has_truth(value, search->truth)) {
        uint32_t meanings = name_meanings(name, search->reading, NULL).last &
                            (MEANS_ANY_MARK | (is_nested ? 0 : MEANS_SOLID));
        search->found |= meanings;
        if (!search->first && (meanings & search->wanted)) {
            search->first = name;
        }
    }
}

/* They are an array, except before Tiled 1.2 and inside a property that is of a class. */
static void search_properties(Search *search, json_t *properties, bool is_nested) {
    const char *name;
    size_t i;
    json_t *item;
    json_array_foreach(properties, i, item) {
        search_property(search, member_string(item, "name"), json_object_get(item, "value"),
                        is_nested);
    }
    json_object_foreach(properties, name, item) {
        search_property(search, name, item, is_nested);
    }
}

static Search search_thing(const json_t *thing, Search search) {
    search_properties(&search, json_object_get(thing, "properties"), false);
    return search;
}

uint32_t marks_of_names(const json_t *thing, MapReading reading) {
    uint32_t meanings = 0;
    for (size_t i = 0; i < COUNT_OF(name_keys); i++) {
        meanings |= name_meanings(member_string(thing, name_keys[i]), reading, NULL).all;
    }
    return meanings & (MEANS_ANY_MARK | MEANS_ANY_ROLE);
}

uint32_t marks_of_properties(const json_t *thing, MapReading reading) {
    return search_thing(thing, (Search){.reading = reading, .truth = true}).found;
}

bool marks_are_denied(const json_t *thing) {
    return search_thing(thing, (Search){.reading = READING_2}).found & MEANS_MARK;
}

uint32_t marks_of_layer(const json_t *layer, MapReading reading, const char *chosen) {
    uint32_t of_name = name_meanings(member_string(layer, "name"), reading, chosen).all;
    uint32_t of_rest = name_meanings(member_string(layer, "class"), reading, NULL).all |
                       marks_of_properties(layer, reading);
    return (of_name & ~(uint32_t)MEANS_SOLID) | (of_rest & MEANS_ANY_MARK);
}

bool marks_explain(const json_t *thing, uint32_t meanings, Text *text) {
    for (size_t i = 0; i < COUNT_OF(name_keys); i++) {
        const char *name = member_string(thing, name_keys[i]);
        if (name_meanings(name, READING_2, NULL).all & meanings) {
            text_format(text, "the %s '%.80s'", i == 0 ? "name" : "class", name);
            return true;
        }
    }
    Search search = {.reading = READING_2, .truth = true, .wanted = meanings};
    const char *property = search_thing(thing, search).first;
    if (property) {
        text_format(text, "the true property '%.80s'", property);
    }
    return property != NULL;
}
