/* The colours and glyphs that suit the terminal. Curses must be open. */
#pragma once

#include "ui/settings.h"

/* What terminfo and the environment say, unless the settings say otherwise. */
Palette abilities_choose_palette(const Settings *settings);
/* Whether the brush paints in that palette; if not, curses does. */
bool abilities_suit_brush(const Palette *palette);
