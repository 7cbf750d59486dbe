/* Layered JSON maps, in Tiled's dialect and the plain one. */
#pragma once

#include "format/map_file.h"

#define TILEMAP_CELL_LIMIT (1 << 24) /* of one layer */
#define TILEMAP_PICTURE "obx-tiles.png"

/* The contract of map_file_open. The checksum covers the bounds, the start and what is wall, floor
 * and void, but not how the map looks. */
Map *tilemap_open(const char *path, const MapOptions *options, Report *report, Error *error);
/* Tells a map from a tileset or other JSON, for walking a folder. A .tmj counts as a map, and so
 * does a broken file that looks like one. */
bool tilemap_is_map(const char *path);
/* Tiled's dialect, with the start as an object. The tiles' picture, TILEMAP_PICTURE, is put beside
 * the map unless a file of that name is there. */
bool tilemap_write(const char *path, const Grid *grid, Point start, Error *error);
