/* Opens a map of any kind: an .obx file, a JSON tile map or a world folder. */
#pragma once

#include "base/report.h"
#include "map/map.h"

typedef struct {
    const char *solid_layer; /* NULL unless --solid-layer was given */
} MapOptions;

/* NULL if the map is invalid (STATUS_INVALID, and the report says why) or cannot be read
 * (STATUS_TROUBLE). The report may hold warnings either way. */
Map *map_file_open(const char *path, const MapOptions *options, Report *report, Error *error);
/* The same, with the report of an invalid map printed to standard error. */
Map *map_file_load(const char *path, const MapOptions *options, Error *error);
/* The same as map_file_open, for .obx text in memory; diagnostics call it `name`. */
Map *map_file_parse(const char *name, const char *bytes, size_t length, Report *report,
                    Error *error);
