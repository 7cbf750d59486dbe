/* What the characters of a .txt drawing mean. */
#pragma once

#include "format/map_file.h"

/* Beside the kinds of Tile. */
enum {
    GLYPH_START = TILE_FLOOR + 1,
    GLYPH_BAD
};

/* False, with STATUS_TROUBLE, if they are not UTF-8 or give one character two meanings. */
bool glyphs_check(const DrawingGlyphs *glyphs, Error *error);
/* A Tile, GLYPH_START or GLYPH_BAD. */
uint8_t glyphs_meaning(const DrawingGlyphs *glyphs, uint32_t character);
