/* The things that a map's author put at cells. What a name means is for a rule set to say. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"

typedef struct {
    const char *name;
    Point cell;
    const char *argument; /* the word or text that follows the name; NULL if there is none */
    bool is_quoted;       /* so a text, not a word */
    int32_t line, column; /* where the map's file says so, from 1; 0 if it has no lines */
} Placement;

/* Starts as {0}. In the order they were added. */
typedef struct {
    Placement *items;
    size_t count, capacity;
} Placements;

/* Copies the strings. */
void placements_add(Placements *placements, Placement placement);
void placements_free(Placements *placements);
