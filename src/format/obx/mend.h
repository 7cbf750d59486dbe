/* Edits .obx text: empty lines at the ends go, and missing walls come. Every other byte stays. */
#pragma once

#include "base/text.h"
#include "map/grid.h"

/* Returns how many went. In a chunk an empty first line places the rest, so it must stay. A text
 * of nothing but empty lines stays as it is. */
int64_t mend_trim_empty_lines(Text *text, bool at_start_too);
/* The walls that would close the cells, in a grid with a margin of one. */
Grid mend_find_missing_walls(const Grid *cells);
bool mend_has_missing(const Grid *missing, Rect area);
/* Makes the text cover `area` of `missing`, in which its first character stands at `corner`.
 * Returns how many walls it gained. */
int64_t mend_add_walls(Text *text, const Grid *missing, Rect area, Point corner);
