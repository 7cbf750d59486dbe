/* Checks a folder of X_Y.obx files as one map. */
#pragma once

#include "format/survey.h"
#include "format/world/index.h"

/* Runs the rules of .obx over the whole world, a band of chunks at a time, and sets the chunks'
 * hashes. False if a chunk cannot be read. Grids can be had only within OBX_MAX_SIDE. */
bool world_survey(const char *folder, WorldIndex *index, Survey *survey, Error *error);
/* The same, with an index of its own. */
bool world_survey_folder(const char *folder, Survey *survey, Error *error);
