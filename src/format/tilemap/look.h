/* How a tile looks: its glyph, its colour and its size. */
#pragma once

#include "format/tilemap/document.h"

Look look_of_tile(Document *document, const TileType *type);
/* In pixels. */
Vector look_size(Document *document, const TileType *type);
