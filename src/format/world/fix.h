/* Repairs a world chunk by chunk, so that memory follows the chunks that exist. */
#pragma once

#include "base/error.h"
#include "format/repairs.h"

/* Stops at the first chunk that it cannot read or write; `repairs` counts what was done so far. */
bool world_fix(const char *folder, Repairs *repairs, Error *error);
