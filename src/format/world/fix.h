/* Repairs a world chunk by chunk, so that memory follows the chunks that exist. */
#pragma once

#include "base/error.h"
#include "format/repairs.h"

/* Stops at the first chunk that it may not change; `repairs` counts what was done until then. */
bool world_fix(const char *folder, Repairs *repairs, Error *error);
