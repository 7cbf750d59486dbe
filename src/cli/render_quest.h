/* obx render, for a quest: every level with its things. */
#pragma once

#include "format/map_file.h"

/* As text, unless `png` names a file. */
Status render_quest(const char *path, const MapOptions *options, const char *png);
