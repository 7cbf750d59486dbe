/* Writes cells as a Tiled map. */
#pragma once

#include "base/error.h"
#include "map/grid.h"

#define TILEMAP_PICTURE "obx-tiles.png"

/* XML if the name ends in .tmx, else Tiled's JSON, with the start as an object. The tiles' picture,
 * TILEMAP_PICTURE, is put beside the map unless a file of that name is there. */
bool tilemap_write(const char *path, const Grid *grid, Point start, Error *error);
