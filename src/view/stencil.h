/* Cells in 16 colours, 8 or none, where glyphs and styles have to do the work of light. */
#pragma once

#include "view/palette.h"

/* Sets the colours and the style, and may change the glyph. */
void stencil_paint(const Palette *palette, ScreenCell cell, Paint *paint);
bool stencil_is_bold(Ink ink);
