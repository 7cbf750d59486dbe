/* One pass over an .obx file or a world: what to look for, and what was found. */
#pragma once

#include "base/error.h"
#include "base/report.h"
#include "map/grid.h"

typedef struct {
    Report *report;
    bool finds_pockets;
    bool is_piped;        /* as in MapOptions */
    Grid *cells, *faults; /* as in CheckerPlan, from the corner of the bounds; either may be NULL */

    Rect bounds;
    Point start;
    bool has_start;
    bool is_whole; /* false if it was refused before its last row */
} Survey;
