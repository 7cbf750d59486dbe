/* Cells in 256 colours or more: paper, the light on it, and ink that can be read there. */
#pragma once

#include "view/palette.h"

/* Sets both colours, so the terminal's own never matter, and may change the glyph. */
void shading_paint(const Palette *palette, ScreenCell cell, Paint *paint);
