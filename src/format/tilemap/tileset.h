/* Tilesets, embedded or in files. */
#pragma once

#include "format/tilemap/document.h"

/* The top four bits of a gid flip or turn the tile. */
#define GID_MASK UINT32_C(0x0fffffff)
#define FLIP_ACROSS UINT32_C(0x80000000)
#define FLIP_DOWN UINT32_C(0x40000000)
#define FLIP_DIAGONAL UINT32_C(0x20000000)

/* Tiled's `tilesets`, or the plain dialect's `tilesetSrc`. */
bool tilesets_read(Document *document, const json_t *map);
/* The number of the tileset in that file, which is read if need be; NONE after an error. */
int32_t tilesets_find_file(Document *document, const char *path);
/* The number of the tileset that a gid of the map belongs to, or NONE. */
int32_t tilesets_find_owner(const Document *document, uint32_t gid);
/* The picture of a tile or of the tileset itself, or NO_PICTURE. */
int32_t tileset_picture(Document *document, const char *beside, const json_t *owner);
/* The tileset or template in a file, JSON or XML. `kind` is that word. NULL after an error. */
json_t *tileset_read_file(Document *document, const char *key, const char *path, const char *kind,
                          size_t *size);
void tilesets_free(Document *document);
