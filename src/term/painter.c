#include "term/painter.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"

#define STAMP_BITS 9
/* The default colours again: going back to pair 0 costs a full reset, and floor is everywhere. */
#define FLOOR_PAIR 1

/* A cell as curses wants it, kept because most cells are one of a few. */
typedef struct {
    ScreenCell cell;
    cchar_t drawn;
} Stamp;

struct Painter {
    Palette palette;
    Screen last;
    Stamp stamps[1 << STAMP_BITS];
};

static const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* By name: a locale that ssh passes on describes the terminal even if it is not installed here. */
static bool locale_is_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = environment(variables[i]);
        if (locale) {
            return strcasestr(locale, "utf-8") || strcasestr(locale, "utf8");
        }
    }
    return false;
}

static int32_t start_colours(Theme theme) {
    if (theme == THEME_MONO || environment("NO_COLOR") || !has_colors() || start_color() == ERR) {
        return 0;
    }
    use_default_colors();
    init_pair(FLOOR_PAIR, COLOUR_DEFAULT, COLOUR_DEFAULT);
    /* A terminal with more than 256 takes a number past 7 as red, green and blue. */
    return COLORS == 256 ? 256 : COLORS >= 16 && COLORS < 256 ? 16 : COLORS >= 8 ? 8 : 0;
}

Painter *painter_new(const Settings *settings) {
    Painter *painter = memory_new(1, sizeof *painter);
    painter->palette = (Palette){.theme = settings->theme,
                                 .colours = start_colours(settings->theme),
                                 .unicode = !settings->ascii && locale_is_utf8()};
    return painter;
}

void painter_free(Painter *painter) {
    screen_free(&painter->last);
    free(painter);
}

const Palette *painter_palette(const Painter *painter) {
    return &painter->palette;
}

void painter_set_theme(Painter *painter, Theme theme) {
    painter->palette.theme = theme;
    memset(painter->stamps, 0, sizeof painter->stamps);
    painter_wipe(painter);
}

static void make_stamp(const Palette *palette, Stamp *stamp) {
    Paint paint = palette_paint(palette, stamp->cell);
    int pair = palette->colours > 0 && stamp->cell.ink == INK_FLOOR ? FLOOR_PAIR : 0;
    if (paint.foreground != COLOUR_DEFAULT || paint.background != COLOUR_DEFAULT) {
        pair = int_max(0, alloc_pair(paint.foreground, paint.background));
    }
    attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                        (paint.reverse ? A_REVERSE : 0) | (paint.underline ? A_UNDERLINE : 0);
    /* The last argument takes any pair, where COLOR_PAIR keeps eight bits. */
    setcchar(&stamp->drawn, (wchar_t[]){(wchar_t)paint.glyph, L'\0'}, attributes, 0, &pair);
}

static const cchar_t *stamp_for(Painter *painter, ScreenCell cell) {
    uint32_t hash = (cell.glyph * INK_COUNT + cell.ink + cell.rgb * 0x85ebca77U) * 0x9e3779b1U;
    Stamp *stamp = &painter->stamps[hash >> (32 - STAMP_BITS)];
    if (!screen_cell_equal(stamp->cell, cell)) {
        stamp->cell = cell;
        make_stamp(&painter->palette, stamp);
    }
    return &stamp->drawn;
}

void painter_draw(Painter *painter, const Screen *screen) {
    Screen *last = &painter->last;
    if (last->size.w != screen->size.w || last->size.h != screen->size.h) {
        screen_reset(last, screen->size);
        erase();
    }
    for (int32_t y = 0; y < screen->size.h; y++) {
        const ScreenCell *row = screen_at(screen, (Point){0, y});
        ScreenCell *old = screen_at(last, (Point){0, y});
        for (int32_t x = 0; x < screen->size.w; x++) {
            if (!screen_cell_equal(row[x], old[x])) {
                old[x] = row[x];
                mvadd_wchnstr(y, x, stamp_for(painter, row[x]), 1);
            }
        }
    }
    last->scroll_area = screen->scroll_area;
    last->scroll_origin = screen->scroll_origin;
    move(screen->cursor.y, screen->cursor.x);
    wnoutrefresh(stdscr);
}

const Screen *painter_last(const Painter *painter) {
    return &painter->last;
}

void painter_wipe(Painter *painter) {
    screen_free(&painter->last);
    erase();
    /* Or the next wait for a key would refresh, and show a blank screen. */
    wnoutrefresh(stdscr);
    clearok(curscr, true);
}
