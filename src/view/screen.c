#include "view/screen.h"

#include <stdlib.h>

#include "base/memory.h"

void screen_reset(Screen *screen, Size size) {
    if (size.w != screen->size.w || size.h != screen->size.h) {
        screen->cells =
            memory_resize(screen->cells, (size_t)size.w * (size_t)size.h, sizeof(ScreenCell));
    }
    *screen = (Screen){.size = size, .cells = screen->cells};
    screen_fill(screen, (Rect){0, 0, size.w, size.h}, screen_cell(' ', ' ', INK_TEXT));
}

void screen_free(Screen *screen) {
    free(screen->cells);
    *screen = (Screen){0};
}

void screen_put(Screen *screen, Point p, ScreenCell cell) {
    if (rect_contains((Rect){0, 0, screen->size.w, screen->size.h}, p)) {
        *screen_at(screen, p) = cell;
    }
}

void screen_fill(Screen *screen, Rect area, ScreenCell cell) {
    area = rect_intersect(area, (Rect){0, 0, screen->size.w, screen->size.h});
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            *screen_at(screen, (Point){x, y}) = cell;
        }
    }
}

ScreenCell screen_letter(uint32_t character, Ink ink) {
    uint32_t glyph = text_character_width(character) == 1 ? character : '?';
    return screen_cell((char)(glyph <= '~' ? glyph : '?'), glyph, ink);
}

void screen_to_text(const Screen *screen, Text *text) {
    char line[SCREEN_MAX_SIDE + 1];
    for (int32_t y = 0; y < screen->size.h; y++) {
        for (int32_t x = 0; x < screen->size.w; x++) {
            line[x] = screen_at(screen, (Point){x, y})->ascii;
        }
        line[screen->size.w] = '\n';
        text_append_bytes(text, line, (size_t)screen->size.w + 1);
    }
}
