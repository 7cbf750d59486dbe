/* zlib and gzip, where the build has zlib. */
#pragma once

#include "format/tilemap/unpacker.h"

Unpacker unpack_zlib; /* gzip too */
/* False if the build has no zlib. */
bool pack_zlib(const Text *plain, Text *packed);
