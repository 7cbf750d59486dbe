/* The gids of a layer or a chunk, however they are spelled. */
#pragma once

#include "format/tilemap/document.h"

/* The `count` gids of `holder`, which is `layer` or one of its chunks. NULL after an error; the
 * caller frees them. */
uint32_t *layer_decode(Document *document, const json_t *layer, const json_t *holder, size_t count);
