/* Tile layers, object layers and their groups. */
#pragma once

#include "format/tilemap/document.h"

/* Fills in the document's branches, layers and bounds, and the starts that tiles mark. */
bool layer_read_all(Document *document, const json_t *map);
