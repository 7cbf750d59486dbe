/* What a whole escape sequence means. */
#pragma once

#include "term/input.h"

/* From the bytes after its Escape. INPUT_NONE if it is no key or mouse report that is of use. */
Input sequence_meaning(const char *tail);
/* From the three bytes of the oldest kind of mouse report. */
Input sequence_old_mouse(const char bytes[3]);
