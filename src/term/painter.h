/* Draws frames on the terminal: with the brush where there are 256 colours or more, and through
 * curses' window on all others. */
#pragma once

#include "term/output.h"
#include "ui/settings.h"

typedef struct Painter Painter;

/* Curses must be open. */
Painter *painter_new(const Settings *settings);
void painter_free(Painter *painter);
const Palette *painter_palette(const Painter *painter);
/* Takes effect with the next frame. */
void painter_set_theme(Painter *painter, Theme theme);
/* Sends what `first` holds and then the frame, and leaves `first` empty. */
void painter_show(Painter *painter, const Screen *screen, Output *output, Text *first);
/* For when the terminal's contents are unknown: the next frame clears it and draws everything. */
void painter_wipe(Painter *painter);
