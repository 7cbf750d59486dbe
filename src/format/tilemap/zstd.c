#include "format/tilemap/zstd.h"

#include "config.h"

#if HAVE_ZSTD
#include <zstd.h>
#include <zstd_errors.h>

Unpacked unpack_zstd(const Text *packed, uint8_t *bytes, size_t *length) {
    *length = ZSTD_decompress(bytes, *length, text_string(packed), packed->length);
    if (!ZSTD_isError(*length)) {
        return UNPACK_DONE;
    }
    return ZSTD_getErrorCode(*length) == ZSTD_error_dstSize_tooSmall ? UNPACK_TOO_LONG
                                                                     : UNPACK_CORRUPT;
}
#else
Unpacked unpack_zstd(const Text *packed, uint8_t *bytes, size_t *length) {
    (void)packed, (void)bytes, (void)length;
    return UNPACK_UNAVAILABLE;
}
#endif
