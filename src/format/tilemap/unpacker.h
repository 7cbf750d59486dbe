/* What the ways of compressing a layer have in common. */
#pragma once

#include "base/text.h"

typedef enum {
    UNPACK_DONE,
    UNPACK_CORRUPT,
    UNPACK_TOO_LONG,
    UNPACK_UNAVAILABLE /* in this build */
} Unpacked;

/* Fills at most `*length` bytes and says how many it did. */
typedef Unpacked Unpacker(const Text *packed, uint8_t *bytes, size_t *length);
