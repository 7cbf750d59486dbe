/* What the name, class and properties of a layer, a tile or an object say of it. Each gives a set
 * of Meaning. */
#pragma once

#include <jansson.h>

#include "format/tilemap/names.h"

/* Of a tile's or an object's name and class. */
uint32_t marks_of_names(const json_t *thing, MapReading reading);
/* Of its true properties. */
uint32_t marks_of_properties(const json_t *thing, MapReading reading);
/* Whether it has a solid property that is false, as an object has that overrides its tile's. */
bool marks_are_denied(const json_t *thing);
/* `chosen` is the value of --solid-layer, or NULL. */
uint32_t marks_of_layer(const json_t *layer, MapReading reading, const char *chosen);
/* Appends what gives it one of those meanings, as in "the name 'Walls'". False if nothing does. */
bool marks_explain(const json_t *thing, uint32_t meanings, Text *text);
