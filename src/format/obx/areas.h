/* The connected areas of a mask that arrives a row at a time: union-find over runs of set bits.
 * Memory depends on the width alone, since areas that have ended are swept out now and then. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"

typedef struct {
    Point first; /* in reading order */
    int64_t size;
    /* The caller's own bytes follow. */
} Area;

typedef struct Areas Areas;

/* Keeps the first `limit` areas (0: all) and counts the rest. Each takes `area_size` bytes. */
Areas *areas_new(bool joins_diagonally, size_t area_size, size_t limit);
void areas_free(Areas *areas);
/* Rows that are left out are empty. The word after the mask's last must be readable. Returns how
 * many areas began here that might be kept; areas_newest gives them, to be filled in. */
size_t areas_add_row(Areas *areas, int32_t y, const uint64_t *mask, int32_t length);
Area *areas_newest(Areas *areas, size_t age);
/* The area that holds this set cell of the latest row is neither kept nor counted. */
void areas_exempt(Areas *areas, int32_t x);
/* Returns how many there are in all. */
int64_t areas_finish(Areas *areas);
/* After areas_finish: those kept, in reading order; NULL past the last. */
const Area *areas_get(const Areas *areas, size_t index);
