/* From inks to the colours that a terminal has. */
#pragma once

#include "view/colour.h"
#include "view/screen.h"

#define TRUE_COLOURS (1 << 24)
#define PALETTE_DEPTHS 5

typedef enum {
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOUR_BLIND,
    THEME_MONO,
    THEME_COUNT
} Theme;

typedef struct {
    Theme theme;
    int32_t colours; /* 0, 8, 16, 256 or TRUE_COLOURS */
    bool unicode;
} Palette;

typedef struct {
    uint32_t glyph;
    Colour foreground, background;
    bool bold, dim, reverse, underline;
} Paint;

/* As written in the settings file. */
const char *theme_name(Theme theme);
/* "24-bit", "256", "16", "8" and "none": the nth name, and its count of colours. */
const char *palette_depth_name(int32_t nth);
int32_t palette_depth(int32_t nth);
/* The background of a blank cell. */
Colour palette_page(const Palette *palette);
Paint palette_paint(const Palette *palette, ScreenCell cell);

/* Whether nothing but its background shows. */
static inline bool paint_is_blank(Paint paint) {
    return paint.glyph == ' ' && !paint.reverse && !paint.underline;
}

/* Whether one pen can write both, the second being the pen's own. */
static inline bool paint_suits(Paint paint, Paint pen) {
    return paint.background == pen.background && paint.reverse == pen.reverse &&
           paint.underline == pen.underline &&
           (paint_is_blank(paint) ||
            (paint.foreground == pen.foreground && paint.bold == pen.bold && paint.dim == pen.dim));
}

static inline bool paint_looks_same(Paint a, Paint b) {
    return a.glyph == b.glyph && paint_suits(a, b);
}
