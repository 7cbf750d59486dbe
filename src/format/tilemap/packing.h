/* The ways in which Tiled packs a layer. */
#pragma once

#include "base/text.h"

typedef enum {
    UNPACK_DONE,
    UNPACK_CORRUPT,
    UNPACK_TOO_LONG,
    UNPACK_UNAVAILABLE /* in this build */
} Unpacked;

/* Each fills at most `*length` bytes and says how many it did. */
typedef Unpacked Unpacker(const Text *packed, uint8_t *bytes, size_t *length);

Unpacker unpack_zlib; /* gzip too */
Unpacker unpack_zstd;
/* False if the build has no zlib. */
bool pack_zlib(const Text *plain, Text *packed);

/* White space is skipped. False if there is anything else that is not base64. */
bool base64_decode(const char *text, Text *bytes);
void base64_encode(const Text *bytes, Text *text);
