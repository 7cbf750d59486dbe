/* Tile layers, object layers and their groups. */
#pragma once

#include "format/tilemap/document.h"

/* Fills in the document's layers, bounds and marks of a start. */
bool layer_read_all(Document *document, const json_t *map);
/* The `count` gids of `holder`, which is `layer` or one of its chunks. NULL after an error; the
 * caller frees them. */
uint32_t *layer_decode(Document *document, const json_t *layer, const json_t *holder, size_t count);
