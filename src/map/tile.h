/* What a map says of one cell. */
#pragma once

#include <stdint.h>

enum {
    TILE_VOID,
    TILE_WALL,
    TILE_FLOOR
};

typedef uint8_t Tile;

/* The ASCII glyph, as in `render`. */
static inline char tile_glyph(Tile tile) {
    return " #."[tile];
}
