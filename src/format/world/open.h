/* A world as a map, whose chunks are read as they are needed. */
#pragma once

#include "format/map_file.h"
#include "format/world/survey.h"

/* The contract of MapReader.open. A chunk that changes afterwards cannot be read. */
Map *world_open(const char *folder, const MapOptions *options, Report *report, Error *error);
