/* A .txt drawing: # wall, . floor, a space void, @ or S the start. It need not be closed and may
 * have empty lines, so whatever `obx render` prints is one. */
#pragma once

#include "format/map_file.h"

/* Always false: in a folder a .txt is as likely a licence. */
bool txt_is_map(const char *path);
/* The contract of MapReader.open. */
Map *txt_open(const char *path, const MapOptions *options, Report *report, Error *error);
