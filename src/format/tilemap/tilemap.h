/* Layered maps: Tiled's, in XML or JSON, and the plain dialect of JSON. */
#pragma once

#include "format/map_file.h"

#define TILEMAP_CELL_LIMIT (1 << 24) /* of one layer */

/* The contract of MapReader.open. The checksum covers the bounds, the start and what is wall, floor
 * and void, but not how the map looks. */
Map *tilemap_open(const char *path, const MapOptions *options, Report *report, Error *error);
/* The same, for text in memory. `path` says what kind it is, and where its tilesets are. */
Map *tilemap_parse(const char *path, const Text *text, const MapOptions *options, Report *report,
                   Error *error);
/* Tells a map from a tileset or other JSON, for walking a folder. A .tmj or .tmx counts as a map,
 * and so does a broken file that looks like one. */
bool tilemap_is_map(const char *path);
/* The contract of map_file_doubt. */
bool tilemap_doubt(const char *path, Report *report);
