/* Draws frames into curses' window, in the colours and glyphs that suit the terminal. */
#pragma once

#include "ui/settings.h"

typedef struct Canvas Canvas;

/* Curses must be open. */
Canvas *canvas_new(const Settings *settings);
void canvas_free(Canvas *canvas);
void canvas_draw(Canvas *canvas, const Screen *screen);
/* The last frame drawn; it has no cells before the first and after canvas_wipe. */
const Screen *canvas_last(const Canvas *canvas);
/* For when the terminal's contents are unknown: the next refresh clears it and draws everything. */
void canvas_wipe(Canvas *canvas);
