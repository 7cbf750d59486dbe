/* The attributes of Tiled's XML as members of its JSON. `attributes` are names and values in turn,
 * up to a NULL. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* Whether the word stands between spaces in the list. */
bool word_is_listed(const char *word, const char *list);
/* "" if there is none. */
const char *attribute_value(const char **attributes, const char *name);
/* Takes them all. Returns the first that should be a number and is not, or NULL. */
const char **attributes_take(json_t *json, const char **attributes);
/* Those of an <image>, for the tile or tileset that holds it. */
void attributes_take_image(json_t *owner, const char **attributes);
bool attribute_is_gid(const char *value);
/* Appends the points of "0,0 16,8", but no more than `limit`. False if one is malformed. */
bool attribute_to_points(const char *value, size_t limit, json_t *points);
