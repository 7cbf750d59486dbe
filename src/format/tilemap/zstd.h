/* Zstandard, where the build has libzstd. */
#pragma once

#include "format/tilemap/unpacker.h"

Unpacker unpack_zstd;
