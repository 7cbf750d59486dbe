/* Lines of a quest as a report shows them: numbered, safe, and cropped round a column. */
#pragma once

#include "base/text.h"

/* What is cropped depends on `column` alone, so lines shown with the same one stay aligned. A
 * `number` of 0 is left blank. */
void excerpt_add_line(Text *text, const char *bytes, size_t length, int32_t number, int32_t column);
/* The line under that one, which points at the column. */
void excerpt_add_caret(Text *text, const char *bytes, size_t length, int32_t column);
