/* Wrapped text in several inks. An ink is a control byte and a letter, so
 * foreign text that has been made safe can never set one. */
#pragma once

#include "view/screen.h"

#define IN_TEXT "\037a"
#define IN_FAINT "\037b"
#define IN_TITLE "\037c"
#define IN_KEY "\037d"
#define IN_GOOD "\037f"
#define IN_WARNING "\037g"
#define IN_BAD "\037h"
/* Later lines of the paragraph start in this column. */
#define HANG_HERE "\036"

void markup_ink(Text *text, Ink ink);
/* A glyph of the map, with its ASCII form, its hue and its wash. Its ink stays set. */
void markup_cell(Text *text, ScreenCell cell);
/* Columns of the longest paragraph, and lines when wrapped at `width`. */
Size markup_measure(const char *text, int32_t width);
static inline int32_t markup_width(const char *line) {
    return markup_measure(line, INT32_MAX).w;
}

/* Leaves out the first `skipped` lines, and those that do not fit. */
void markup_draw(Screen *screen, Rect area, const char *text, int32_t skipped);
/* One line, cut at the width. */
void markup_line(Screen *screen, Point at, int32_t width, const char *line);
void markup_print(Screen *screen, Point at, int32_t width, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
