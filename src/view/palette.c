#include "view/palette.h"

#include "view/shading.h"
#include "view/stencil.h"

const char *theme_name(Theme theme) {
    static const char *const names[THEME_COUNT] = {"dark", "light", "colour-blind", "mono"};
    return names[theme];
}

const char *palette_depth_name(int32_t nth) {
    static const char *const names[PALETTE_DEPTHS] = {"24-bit", "256", "16", "8", "none"};
    return names[nth];
}

int32_t palette_depth(int32_t nth) {
    static const int32_t depths[PALETTE_DEPTHS] = {TRUE_COLOURS, 256, 16, 8, 0};
    return depths[nth];
}

Colour palette_page(const Palette *palette) {
    return palette_paint(palette, screen_cell(' ', ' ', INK_TEXT)).background;
}

Paint palette_paint(const Palette *palette, ScreenCell cell) {
    Paint paint = {.glyph = palette->unicode ? cell.glyph : (uint32_t)cell.ascii,
                   .foreground = COLOUR_DEFAULT,
                   .background = COLOUR_DEFAULT};
    if (palette->theme == THEME_MONO) {
        stencil_paint(&(Palette){THEME_MONO, 0, palette->unicode}, cell, &paint);
    } else if (palette->colours < 256) {
        stencil_paint(palette, cell, &paint);
    } else {
        paint.bold = stencil_is_bold(cell.ink);
        shading_paint(palette, cell, &paint);
    }
    return paint;
}
