/* Where on a quest's levels a diagnostic lies. */
#pragma once

#include "format/quest/quest.h"

typedef struct {
    int32_t level; /* from 1; 0 if it concerns none */
    bool has_cell;
    Point cell;
} Spot;

/* For a diagnostic of the reading that gave this quest, faulty or not: a glyph of a drawing and a
 * `place` line have a cell, as has a fault in a map that a level names. */
Spot quest_locate(const Quest *quest, const Diagnostic *diagnostic);
