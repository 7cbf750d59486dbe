/* From inks to the colours that a terminal has. */
#pragma once

#include "view/screen.h"

#define COLOUR_DEFAULT (-1)

typedef enum {
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOUR_BLIND,
    THEME_MONO,
    THEME_COUNT
} Theme;

typedef struct {
    Theme theme;
    int32_t colours; /* 0, 8, 16 or 256 */
    bool unicode;
} Palette;

typedef struct {
    uint32_t glyph;
    int16_t foreground, background; /* xterm's numbers, or COLOUR_DEFAULT */
    bool bold, dim, reverse, underline;
} Paint;

/* As written in the settings file. */
const char *theme_name(Theme theme);
Paint palette_paint(const Palette *palette, ScreenCell cell);
