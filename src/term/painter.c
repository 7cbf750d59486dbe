#include "term/painter.h"

#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/memory.h"
#include "term/abilities.h"
#include "term/capability.h"
#include "term/scroll.h"
#include "view/brush.h"

struct Painter {
    Palette palette;
    bool uses_brush;
    bool erases_in_colour;
    bool is_wiped;
    Scroller scroller;
    Painting shown, next;
    Point cursor;
};

Painter *painter_new(const Settings *settings) {
    Painter *painter = memory_new(1, sizeof *painter);
    painter->palette = abilities_choose_palette(settings);
    painter->uses_brush = abilities_suit_brush(&painter->palette);
    painter->erases_in_colour = painter->uses_brush && tigetflag("bce") > 0;
    if (!painter->uses_brush && painter->palette.colours > 0) {
        start_color();
        use_default_colors();
    }
    scroller_init(&painter->scroller, !painter->uses_brush);
    return painter;
}

void painter_free(Painter *painter) {
    painting_free(&painter->shown);
    painting_free(&painter->next);
    free(painter);
}

const Palette *painter_palette(const Painter *painter) {
    return &painter->palette;
}

void painter_set_theme(Painter *painter, Theme theme) {
    painter->palette.theme = theme;
    painter_wipe(painter);
}

/* What clearing and scrolling leave behind. */
static Paint blank_of(const Painter *painter) {
    Paint blank = {' ', COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = false};
    if (painter->erases_in_colour) {
        blank.background = palette_page(&painter->palette);
    }
    return blank;
}

static void add_to_window(Point p, Paint paint) {
    int pair = 0;
    if (paint.foreground != COLOUR_DEFAULT || paint.background != COLOUR_DEFAULT) {
        pair = int_max(0, alloc_pair(paint.foreground, paint.background));
    }
    attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                        (paint.reverse ? A_REVERSE : 0) | (paint.underline ? A_UNDERLINE : 0);
    cchar_t cell;
    /* The last argument takes any pair, where COLOR_PAIR keeps eight bits. */
    setcchar(&cell, (wchar_t[]){(wchar_t)paint.glyph, L'\0'}, attributes, 0, &pair);
    mvadd_wchnstr(p.y, p.x, &cell, 1);
}

static void show_through_curses(Painter *painter, Point cursor, Output *output, Text *out) {
    Painting *shown = &painter->shown;
    const Painting *next = &painter->next;
    scroller_prepare(&painter->scroller, shown, next, blank_of(painter), out);
    for (Point p = {0, 0}; p.y < next->size.h; p.y++) {
        for (p.x = 0; p.x < next->size.w; p.x++) {
            if (!paint_looks_same(*painting_at(next, p), *painting_at(shown, p))) {
                add_to_window(p, *painting_at(shown, p) = *painting_at(next, p));
            }
        }
    }
    move(cursor.y, cursor.x);
    wnoutrefresh(stdscr);
    output_send_frame(output, out, doupdate);
}

static void show_by_brush(Painter *painter, Point cursor, Output *output, Text *out) {
    Paint blank = blank_of(painter);
    if (painter->is_wiped) {
        /* Curses has its own clearing to do first, and would else do it at some later time. */
        output_send_frame(output, out, doupdate);
        text_clear(out);
        brush_clear(blank.background, out);
    }
    scroller_prepare(&painter->scroller, &painter->shown, &painter->next, blank, out);
    brush_repaint(&painter->shown, &painter->next, out);
    if (out->length > 0 || !point_equal(cursor, painter->cursor)) {
        capability_append(out, painter->scroller.move_cursor, cursor.y, cursor.x);
    }
    painter->cursor = cursor;
    output_send(out);
}

void painter_show(Painter *painter, const Screen *screen, Output *output, Text *first) {
    Painting *shown = &painter->shown;
    if (shown->size.w != screen->size.w || shown->size.h != screen->size.h) {
        painter_wipe(painter);
    }
    if (painter->is_wiped) {
        painting_reset(shown, screen->size, blank_of(painter));
    }
    painting_render(&painter->next, &painter->palette, screen);
    (painter->uses_brush ? show_by_brush : show_through_curses)(painter, screen->cursor, output,
                                                                first);
    shown->scroll_area = screen->scroll_area;
    shown->scroll_origin = screen->scroll_origin;
    painter->is_wiped = false;
    text_clear(first);
}

void painter_wipe(Painter *painter) {
    painter->is_wiped = true;
    erase();
    /* Or the next wait for a key would refresh, and show a blank screen. */
    wnoutrefresh(stdscr);
    clearok(curscr, true);
}
