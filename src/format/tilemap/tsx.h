/* Tiled's XML tilesets, where the build has expat. */
#pragma once

#include "format/tilemap/document.h"

/* A .tsx file in the shape of a JSON tileset. NULL after an error. */
json_t *tsx_parse(Document *document, const char *path, const Text *text);
