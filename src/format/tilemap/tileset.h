/* Tilesets, embedded or in files, and what they say of each tile. */
#pragma once

#include "format/tilemap/document.h"

/* The top four bits of a gid flip or turn the tile. */
#define GID_MASK UINT32_C(0x0fffffff)

/* Tiled's `tilesets`, or the plain dialect's `tilesetSrc`. */
bool tilesets_read(Document *document, const json_t *map);
void tilesets_free(Document *document);
/* The tile for layers_put; document->look_meanings has its meanings at that number. `gid` is not 0.
 */
uint32_t tilesets_tile(Document *document, uint32_t gid);
