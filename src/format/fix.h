/* Repairs what has one obvious repair: empty lines at the ends, and missing walls. Every other byte
 * stays as it is. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"

typedef struct {
    int64_t lines_removed, walls_added;
    Point shift; /* of every cell, where a file had to grow left or up */
} Repairs;

/* An .obx file or a world. Each file is replaced whole, and only if it changes. */
bool fix_map(const char *path, Repairs *repairs, Error *error);
