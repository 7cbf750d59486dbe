#include "format/tilemap/zlib.h"

#include "config.h"

#if HAVE_ZLIB
#include <zlib.h>

#include "base/memory.h"

#define EITHER_HEADER 32

Unpacked unpack_zlib(const Text *packed, uint8_t *bytes, size_t *length) {
    z_stream stream = {.next_in = (Bytef *)packed->bytes,
                       .avail_in = (uInt)packed->length,
                       .next_out = bytes,
                       .avail_out = (uInt)*length};
    int result = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    if (result == Z_OK) {
        result = inflate(&stream, Z_FINISH);
    }
    *length = stream.total_out;
    inflateEnd(&stream);
    if (result == Z_STREAM_END) {
        return UNPACK_DONE;
    }
    return result == Z_BUF_ERROR && stream.avail_in > 0 ? UNPACK_TOO_LONG : UNPACK_CORRUPT;
}

bool pack_zlib(const Text *plain, Text *packed) {
    uLongf length = compressBound(plain->length);
    packed->bytes = memory_reserve(packed->bytes, &packed->capacity, length, 1);
    int result = compress2((Bytef *)packed->bytes, &length, (const Bytef *)plain->bytes,
                           plain->length, Z_BEST_SPEED);
    packed->length = length;
    return result == Z_OK;
}
#else
Unpacked unpack_zlib(const Text *packed, uint8_t *bytes, size_t *length) {
    (void)packed, (void)bytes, (void)length;
    return UNPACK_UNAVAILABLE;
}

bool pack_zlib(const Text *plain, Text *packed) {
    (void)plain, (void)packed;
    return false;
}
#endif
