/* The framed box that a menu or a page stands in. */
#pragma once

#include "view/markup.h"

/* The inside of a box in the middle of the area: as near that size as there is room for. */
Rect box_place(Rect area, Size wanted);
/* Clears the inside, and frames it if the area has room, with a blank line under the title. */
void box_draw(Screen *screen, Rect area, Rect inside, const char *title);
/* A line across a box, on that row of the screen. */
void box_rule(Screen *screen, Rect inside, int32_t y);
/* Markup at the right of the frame's foot. */
void box_caption(Screen *screen, Rect area, Rect inside, const char *text);
/* Leaves the map as if remembered, and clears all else. The area lies within the screen. */
void box_dim(Screen *screen, Rect area);
/* Candlelight behind a cell, from 1 to LIGHT_BRIGHTEST; with less, nothing. */
void box_shine(Screen *screen, Point p, int32_t light);
/* Shows a row as the chosen one, and rests the terminal's cursor on it. */
void box_choose(Screen *screen, Rect row);
/* Names in a line, with the chosen one standing out. */
void box_draw_tabs(Screen *screen, Rect line, const char *const *names, int32_t count,
                   int32_t chosen);
/* The tab that is drawn there, or -1. */
int32_t box_tab_at(Rect line, const char *const *names, int32_t count, int32_t chosen, Point cell);
