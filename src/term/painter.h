/* Draws frames into curses' window, in the colours and glyphs that suit the terminal. */
#pragma once

#include "ui/settings.h"

typedef struct Painter Painter;

/* Curses must be open. */
Painter *painter_new(const Settings *settings);
void painter_free(Painter *painter);
const Palette *painter_palette(const Painter *painter);
/* Takes effect with the next frame. */
void painter_set_theme(Painter *painter, Theme theme);
void painter_draw(Painter *painter, const Screen *screen);
/* The last frame drawn; it has no cells before the first and after painter_wipe. */
const Screen *painter_last(const Painter *painter);
/* For when the terminal's contents are unknown: the next refresh clears it and draws everything. */
void painter_wipe(Painter *painter);
