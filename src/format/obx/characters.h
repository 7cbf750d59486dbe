/* Names for characters that do not belong in a map, and guesses at what was meant. */
#pragma once

#include "base/text.h"

/* Appends "'x'", "a tab" or "a no-break space (U+00A0)". */
void character_name(uint32_t character, Text *text);
const char *character_advice(uint32_t character);
/* Appends one visible column that stands for it. */
void character_show(uint32_t character, Text *text);
