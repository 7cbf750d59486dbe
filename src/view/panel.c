#include "view/panel.h"

#include <string.h>

#include "view/markup.h"

#define PANEL_WIDTH 76

void frame_draw(Screen *screen, Rect area, Ink ink, const char *title) {
    static const uint32_t corners[] = {0x256d, 0x256e, 0x2570, 0x256f};
    for (int32_t i = 0; i < 2; i++) {
        screen_fill(screen, (Rect){area.x, area.y + i * (area.h - 1), area.w, 1},
                    screen_cell('-', 0x2500, ink));
        screen_fill(screen, (Rect){area.x + i * (area.w - 1), area.y, 1, area.h},
                    screen_cell('|', 0x2502, ink));
    }
    for (int32_t i = 0; i < 4; i++) {
        screen_put(screen, (Point){area.x + i % 2 * (area.w - 1), area.y + i / 2 * (area.h - 1)},
                   screen_cell('+', corners[i], ink));
    }
    if (*title) {
        markup_print(screen, (Point){area.x + 2, area.y}, area.w - 4, IN_TITLE " %s ", title);
    }
}

static Size border_of(Rect area) {
    return area.w >= 12 && area.h >= 4 ? (Size){2, 1} : (Size){0, 0};
}

int32_t panel_text_width(Rect area) {
    return int_min(PANEL_WIDTH, area.w - 2 * border_of(area).w);
}

static int32_t width_for(Rect area, const char *title, const char *text) {
    int32_t wanted = int_max(markup_measure(text, PANEL_WIDTH).w, (int32_t)strlen(title) + 2);
    return int_min(wanted, panel_text_width(area));
}

int32_t panel_last_scroll(Rect area, const char *title, const char *text) {
    int32_t lines = markup_measure(text, width_for(area, title, text)).h;
    return int_max(0, lines - (area.h - 2 * border_of(area).h));
}

void panel_draw(Screen *screen, Rect area, const char *title, const char *text, int32_t scroll) {
    Size border = border_of(area);
    bool is_framed = border.h > 0;
    int32_t width = width_for(area, title, text);
    int32_t lines = markup_measure(text, width).h;
    int32_t height = int_min(lines, area.h - 2 * border.h);
    Rect inside = {area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
    Rect box = {inside.x - border.w, inside.y - border.h, width + 2 * border.w,
                height + 2 * border.h};
    scroll = int_clamp(scroll, 0, lines - height);
    screen_fill(screen, box, screen_cell(' ', ' ', INK_TEXT));
    if (is_framed) {
        frame_draw(screen, box, INK_FAINT, title);
    }
    if (is_framed && scroll + height < lines) {
        markup_print(screen, (Point){box.x + box.w - 9, box.y + box.h - 1}, 6, IN_KEY " more ");
    }
    markup_draw(screen, inside, text, scroll);
    screen->cursor = (Point){inside.x, inside.y};
}
