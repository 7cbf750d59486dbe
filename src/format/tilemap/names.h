/* What the names of layers, objects and properties mean. Words break at non-letters and before a
 * capital that follows a small letter, and are compared in any case. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    MEANS_COLLISION = 1 << 0,
    MEANS_WALL = 1 << 1,
    MEANS_START = 1 << 2,
    MEANS_PLAYER = 1 << 3,
    MEANS_SOLID = 1 << 4,      /* as the last word of a property's name */
    MEANS_CHOSEN = 1 << 5,     /* it is the name that --solid-layer gave */
    MEANS_CHOSEN_WORD = 1 << 6 /* it has that word */
} Meaning;

/* A set of Meaning. Either may be NULL. */
uint32_t name_meanings(const char *name, const char *chosen);
