/* Tiled's XML elements, built into the shape of its JSON, so that one reader serves both. It knows
 * no XML parser. */
#pragma once

#include <jansson.h>

#include "base/text.h"

#define ELEMENT_DEPTH_LIMIT 256
#define ELEMENT_LIMIT (1 << 21) /* objects, properties, points of polygons and the like */

/* Both count from 1, and are 0 for what did not come from XML. */
typedef struct {
    int32_t line, column;
} Position;

typedef struct {
    const struct ElementRule *rule;
    json_t *json; /* what its attributes and children go into */
} OpenElement;

/* Starts as {.root_name = ..., .is_strict = ...}. */
typedef struct {
    const char *root_name; /* "map", "tileset" or "template" */
    bool is_strict;        /* refuses a number that is none, where it would pass for 0 */
    json_t *root;          /* the caller's to release */
    OpenElement open[ELEMENT_DEPTH_LIMIT];
    int32_t depth;
    int64_t ignored_depth; /* within an element that says nothing of walls or looks */
    int64_t count;
    Text data, value; /* the text so far of a layer, and of a property */
    bool has_tile_elements;
    const char *code; /* of the fault, or NULL if it has none of its own */
    char fault[256];
} Elements;

/* `attributes` are names and values in turn, up to a NULL. False after a fault. */
bool elements_open(Elements *elements, const char *name, const char **attributes, Position at);
void elements_add_text(Elements *elements, const char *bytes, size_t length, Position at);
void elements_close(Elements *elements);

/* Where the element that became `json` begins. */
Position element_position(const json_t *json);
/* Where the text of its "data" begins, or the element itself if it has none. */
Position element_data_position(const json_t *json);
