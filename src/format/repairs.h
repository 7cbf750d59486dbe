/* What `check --fix` did to one map. */
#pragma once

#include "base/geometry.h"

typedef struct {
    int64_t lines_removed, walls_added;
    Point shift;      /* of every cell, where a file had to grow left or up */
    const char *left; /* why a repair was not made, as a string literal; else NULL */
} Repairs;
