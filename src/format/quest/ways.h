/* Whether walls and locks let the player reach a way on. Any other ground may burn, break or be
 * crossed, so it counts as open: only playing can tell. */
#pragma once

#include "format/quest/keys.h"

/* A `map` with more cells is not searched, and gets the warning `not-checked`. */
#define WAYS_CELL_LIMIT (INT64_C(1) << 27)

/* Reports `locked-out`, if the level has ways on and none can be reached. */
void ways_check(const Scene *scene, const Keys *keys);
