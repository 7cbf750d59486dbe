/* Puts a world in a folder, so that the old world or the new one is whole at every moment. */
#pragma once

#include "base/inputs.h"
#include "format/world/write.h"

/* Makes the folder if need be. Its chunks and world.json are replaced, unless one of them is among
 * `inputs`; its other files stay. */
bool world_replace(const char *folder, const WorldPlan *plan, const Inputs *inputs, Error *error);
