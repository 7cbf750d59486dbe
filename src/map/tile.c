#include "map/tile.h"

#include <string.h>

#include "base/os.h"

#define LOW_BIT_OF_EACH_BYTE UINT64_C(0x0101010101010101)
/* Multiplying by this lines those eight bits up in the top byte. */
#define GATHER UINT64_C(0x0102040810204080)

_Static_assert(TILE_WALL == 1 && TILE_FLOOR == 2, "each kind of tile has a bit of its own");

uint64_t tile_bits(const Tile *tiles, int32_t count, Tile kind) {
    uint64_t bits = 0;
    int32_t x = 0;
    for (; x + 8 <= count; x += 8) {
        uint64_t eight;
        memcpy(&eight, tiles + x, sizeof eight);
        bits |=
            ((os_little_endian_64(eight) >> (kind - 1) & LOW_BIT_OF_EACH_BYTE) * GATHER) >> 56 << x;
    }
    for (; x < count; x++) {
        bits |= (uint64_t)(tiles[x] == kind) << x;
    }
    return bits;
}
