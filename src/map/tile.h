/* What a map says of one cell. */
#pragma once

#include <stdint.h>

enum {
    TILE_VOID,
    TILE_WALL,
    TILE_FLOOR
};

typedef uint8_t Tile;

/* Sets bit x where tiles[x] is `kind`, which is wall or floor. `count` is at most 64. */
uint64_t tile_bits(const Tile *tiles, int32_t count, Tile kind);

/* The ASCII glyph, as in `render`. */
static inline char tile_glyph(Tile tile) {
    return " #."[tile];
}
