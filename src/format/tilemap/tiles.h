/* The tiles that a map uses, each described once, and where their collision shapes lie. */
#pragma once

#include "format/tilemap/document.h"

/* These give a number for layers_put and document->types, which they may move. */
/* Of a gid of the map, which is not 0 once its flips are masked. */
uint32_t tiles_find(Document *document, uint32_t gid);
/* Of a tile of one tileset, unflipped. */
uint32_t tiles_find_in(Document *document, int32_t tileset, uint32_t id);
void tiles_free(Document *document);

/* From a tile's own pixels to a box of that size with its top left corner at the origin, flipped,
 * scaled and offset as Tiled draws it. */
Transform tile_placement(const Document *document, const TileType *type, uint32_t flips,
                         Vector box);
/* `to_cells` starts from the tile's own pixels. */
void tile_draw_shapes(Canvas *canvas, const TileType *type, Transform to_cells);
/* Fills in its footprint, the first time. */
void tile_trace(Document *document, TileType *type);
/* Appends "tile 3 of tileset 'cave'". */
void tile_label(const Document *document, const TileType *type, Text *text);
Site tile_site(const Document *document, const TileType *type);
