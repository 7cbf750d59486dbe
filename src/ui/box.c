#include "ui/box.h"

#include <string.h>

#include "rules/percept.h"
#include "view/panel.h"

#define TAB_PADDING 2
#define CHOSEN_LIGHT 3

static Size border_of(Rect area) {
    return area.w >= 16 && area.h >= 6 ? (Size){2, 1} : (Size){0, 0};
}

Rect box_place(Rect area, Size wanted) {
    Size border = border_of(area);
    int32_t width = int_min(wanted.w, area.w - 2 * border.w);
    int32_t height = int_min(wanted.h, area.h - 2 * border.h);
    return (Rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}

void box_draw(Screen *screen, Rect area, Rect inside, const char *title) {
    Size border = border_of(area);
    Rect box = {inside.x - border.w, inside.y - border.h, inside.w + 2 * border.w,
                inside.h + 2 * border.h};
    if (border.h > 0 && box.y > area.y) {
        box.y--;
        box.h++;
    }
    Rect margin = {box.x - 1, box.y, box.w + 2, box.h};
    screen_fill(screen, rect_intersect(margin, area), screen_cell(' ', ' ', INK_TEXT));
    if (border.h > 0) {
        frame_draw(screen, box, INK_FAINT, title);
    }
    screen->cursor = (Point){inside.x, inside.y};
}

void box_rule(Screen *screen, Rect inside, int32_t y) {
    screen_fill(screen, (Rect){inside.x, y, inside.w, 1}, screen_cell('-', 0x2500, INK_FRAME));
}

void box_caption(Screen *screen, Rect area, Rect inside, const char *text) {
    int32_t width = markup_width(text);
    if (border_of(area).h > 0 && width <= inside.w) {
        markup_line(screen, (Point){inside.x + inside.w - width, inside.y + inside.h}, width, text);
    }
}

void box_dim(Screen *screen, Rect area) {
    for (int32_t i = 0; i < area.w * area.h; i++) {
        ScreenCell *cell = screen_at(screen, (Point){area.x + i % area.w, area.y + i / area.w});
        if (cell->paper == PAPER_NONE || cell->paper == PAPER_CHART) {
            *cell = screen_cell(' ', ' ', INK_TEXT);
        } else {
            cell->light = cell->shine = cell->wash = 0;
        }
    }
}

void box_shine(Screen *screen, Point p, int32_t light) {
    if (light > 0 && rect_contains((Rect){0, 0, screen->size.w, screen->size.h}, p)) {
        ScreenCell *cell = screen_at(screen, p);
        cell->paper = PAPER_FLOOR;
        cell->shine = SHINE_CANDLE;
        cell->light = (uint8_t)light;
    }
}

static void shine_on(Screen *screen, Rect area) {
    for (int32_t i = 0; !rect_is_empty(area) && i < area.w * area.h; i++) {
        box_shine(screen, (Point){area.x + i % area.w, area.y + i / area.w}, CHOSEN_LIGHT);
    }
}

void box_choose(Screen *screen, Rect row) {
    screen_put(screen, (Point){row.x, row.y}, screen_cell('>', '>', INK_TITLE));
    shine_on(screen, row);
    screen->cursor = (Point){row.x, row.y};
}

/* Where they do not all fit, the line starts with the chosen one. */
static Rect place_tab(Rect line, const char *const *names, int32_t count, int32_t chosen,
                      int32_t nth) {
    int32_t starts[2] = {0, 0};
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        starts[0] = i == nth ? total : starts[0];
        starts[1] = i == chosen ? total : starts[1];
        total += (int32_t)strlen(names[i]) + TAB_PADDING;
    }
    int32_t x = line.x + starts[0] - (total > line.w ? starts[1] : 0);
    return rect_intersect((Rect){x, line.y, (int32_t)strlen(names[nth]) + TAB_PADDING, 1}, line);
}

void box_draw_tabs(Screen *screen, Rect line, const char *const *names, int32_t count,
                   int32_t chosen) {
    for (int32_t i = 0; i < count; i++) {
        Rect tab = place_tab(line, names, count, chosen, i);
        markup_print(screen, (Point){tab.x, tab.y}, tab.w,
                     i == chosen ? IN_TITLE "[%s]" : IN_FAINT " %s ", names[i]);
        if (i == chosen) {
            shine_on(screen, tab);
        }
    }
}

int32_t box_tab_at(Rect line, const char *const *names, int32_t count, int32_t chosen, Point cell) {
    for (int32_t i = 0; i < count; i++) {
        if (rect_contains(place_tab(line, names, count, chosen, i), cell)) {
            return i;
        }
    }
    return -1;
}
