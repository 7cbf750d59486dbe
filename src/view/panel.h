/* Frames, and framed boxes of markup that scroll. */
#pragma once

#include "view/screen.h"

/* On the outermost cells of the area. */
void frame_draw(Screen *screen, Rect area, Ink ink, const char *title);
/* A framed box of text in the middle of the area. `scroll` is kept within the text. */
void panel_draw(Screen *screen, Rect area, const char *title, const char *text, int32_t scroll);
/* The scroll that shows the end of the text. */
int32_t panel_last_scroll(Rect area, const char *title, const char *text);
/* The most columns that a panel in that area has for text. */
int32_t panel_text_width(Rect area);
