#include "view/painting.h"

#include <stdlib.h>

#include "base/memory.h"

#define SWATCH_BITS 10

struct Swatch {
    ScreenCell cell;
    Paint paint;
};

static Paint paint_of(Painting *painting, ScreenCell cell) {
    uint32_t words[sizeof cell / sizeof(uint32_t)];
    uint32_t hash = 0;
    memcpy(words, &cell, sizeof cell);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9e3779b1U;
    }
    Swatch *swatch = &painting->swatches[hash >> (32 - SWATCH_BITS)];
    if (!screen_cell_equal(swatch->cell, cell)) {
        *swatch = (Swatch){cell, palette_paint(&painting->palette, cell)};
    }
    return swatch->paint;
}

static void resize(Painting *painting, Size size) {
    if (size.w != painting->size.w || size.h != painting->size.h) {
        painting->paints =
            memory_resize(painting->paints, (size_t)size.w * (size_t)size.h, sizeof(Paint));
        painting->size = size;
    }
}

static bool is_same_palette(const Palette *a, const Palette *b) {
    return a->theme == b->theme && a->colours == b->colours && a->unicode == b->unicode;
}

void painting_render(Painting *painting, const Palette *palette, const Screen *screen) {
    if (!painting->swatches || !is_same_palette(&painting->palette, palette)) {
        free(painting->swatches);
        painting->swatches = memory_new(1 << SWATCH_BITS, sizeof(Swatch));
        painting->palette = *palette;
    }
    resize(painting, screen->size);
    painting->scroll_area = screen->scroll_area;
    painting->scroll_origin = screen->scroll_origin;
    const ScreenCell *cells = screen->cells;
    for (int32_t i = 0; i < screen->size.w * screen->size.h; i++) {
        bool repeats = i > 0 && screen_cell_equal(cells[i], cells[i - 1]);
        painting->paints[i] = repeats ? painting->paints[i - 1] : paint_of(painting, cells[i]);
    }
}

void painting_reset(Painting *painting, Size size, Paint blank) {
    resize(painting, size);
    painting->scroll_area = (Rect){0};
    for (int32_t i = 0; i < size.w * size.h; i++) {
        painting->paints[i] = blank;
    }
}

void painting_shift(Painting *painting, Rect area, Point by, Paint blank) {
    for (int32_t row = 0; row < area.h; row++) {
        for (int32_t column = 0; column < area.w; column++) {
            /* In the order that reads each cell before it is written. */
            Point to = {area.x + (by.x < 0 ? area.w - 1 - column : column),
                        area.y + (by.y < 0 ? area.h - 1 - row : row)};
            Point from = point_add(to, by);
            *painting_at(painting, to) =
                rect_contains(area, from) ? *painting_at(painting, from) : blank;
        }
    }
}

void painting_free(Painting *painting) {
    free(painting->paints);
    free(painting->swatches);
    *painting = (Painting){0};
}
