/* The map of a game with light in small, two dots to a cell. */
#pragma once

#include "session/session.h"
#include "view/screen.h"

/* The most tiles that a side of a dot may stand for: a chart reads every one of them. */
#define CHART_SCALE_LIMIT 8

/* Over the cells of `area`, which keep their ASCII glyphs for a terminal with no others. Its first
 * dot starts at the tile `corner`, and each is `scale` tiles square. */
void chart_draw(Screen *screen, Rect area, Session *session, Point corner, int32_t scale);
/* What the colours mean, if the row has room for it. */
void chart_draw_legend(Screen *screen, Rect row);
