/* Base64, as Tiled spells the bytes of a layer. */
#pragma once

#include "base/text.h"

/* White space is skipped. False if there is anything else that is not base64. */
bool base64_decode(const char *text, Text *bytes);
void base64_encode(const Text *bytes, Text *text);
