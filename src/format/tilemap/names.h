/* What the names of layers, objects and properties mean. Words break at non-letters and before a
 * capital that follows a small letter, and are compared in any case. */
#pragma once

#include "format/map_file.h"

typedef enum {
    MEANS_COLLISION = 1 << 0, /* in a tile layer's name */
    MEANS_SOLID = 1 << 1,     /* as the last word of a tile's property */
    MEANS_WALL = 1 << 2,      /* in a tile layer's name, where neither of those is met */
    MEANS_START = 1 << 3,
    MEANS_PLAYER = 1 << 4,

    /* READING_2 alone gives these. */
    MEANS_MARK = 1 << 5,        /* a solid word */
    MEANS_OBJECT_MARK = 1 << 6, /* a solid word for objects */
    MEANS_HERO = 1 << 7,        /* who starts: as good as MEANS_START */
    MEANS_FOE = 1 << 8,         /* never the start */

    MEANS_CHOSEN = 1 << 9,      /* it is the name that --solid-layer gave */
    MEANS_CHOSEN_WORD = 1 << 10 /* it has that word */
} Meaning;

#define MEANS_ANY_MARK ((uint32_t)(MEANS_MARK | MEANS_OBJECT_MARK))
#define MEANS_ANY_ROLE ((uint32_t)(MEANS_START | MEANS_PLAYER | MEANS_HERO | MEANS_FOE))

/* Sets of Meaning. */
typedef struct {
    uint32_t all, last; /* of all the words, and of the last one */
} NameMeanings;

/* `chosen` may be NULL. */
NameMeanings name_meanings(const char *name, MapReading reading, const char *chosen);
