/* Tile layers, object layers and their groups. */
#pragma once

#include "format/tilemap/document.h"

/* Fills in the document's layers, bounds and marks of a start. */
bool layer_read_all(Document *document, const json_t *map);
