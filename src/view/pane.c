#include "view/pane.h"

#include <inttypes.h>

#include "view/minimap.h"
#include "view/sheet.h"
#include "view/tally.h"

#define LEAST_OVERVIEW 10

static void label_with_place(Screen *screen, Rect frame, const Percept *percept) {
    Text title = {0};
    text_append_safe(&title, percept->place ? percept->place : "");
    if (title.length > 0) {
        markup_print(screen, (Point){frame.x + 1, 0}, frame.w - 2, IN_TITLE " %s ", title.bytes);
    }
    text_clear(&title);
    Point foot = {frame.x + 1, frame.h - 1};
    markup_print(screen, foot, frame.w - 2, IN_FAINT " Depth " IN_TEXT "%d" IN_FAINT "/%d ",
                 percept->depth, percept->depth_count);
    text_format(&title, IN_FAINT " Turn %" PRId64 " ", percept->turn);
    int32_t width = markup_measure(title.bytes, frame.w).w;
    markup_line(screen, (Point){frame.x + frame.w - 1 - width, foot.y}, width, title.bytes);
    text_free(&title);
}

static void draw_minimap(Screen *screen, const Layout *layout, Session *session) {
    Rect frame = layout->minimap_frame;
    char title[16] = "";
    if (layout->minimap_scale > 1 && !layout->is_lit) {
        snprintf(title, sizeof title, "1:%d", layout->minimap_scale);
    }
    frame_draw(screen, frame, INK_FRAME, title);
    minimap_draw(screen, layout, layout->minimap_scale, session);
    if (layout->is_lit) {
        label_with_place(screen, frame, session_percept(session));
    } else {
        markup_print(screen, (Point){frame.x + 1, frame.h - 1}, frame.w - 2, IN_FAINT " %d,%d ",
                     session->now.at.x, session->now.at.y);
    }
}

/* A minimap that holds the whole level leaves an overview nothing to add. */
static int32_t rows_for_overview(const Layout *layout, const Column *column) {
    if (layout->is_lit) {
        Rect level = column->percept->bounds;
        bool is_whole = int_max(level.w, level.h) <= 2 * MINIMAP_SIDE * layout->minimap_scale;
        return is_whole ? 0 : column->area.h - SHEET_ROWS;
    }
    return column->area.h - (column->percept->full_health > 0 ? TALLY_ROWS : 1);
}

void pane_draw(Screen *screen, const Layout *layout, Session *session, const PaneKeys *keys) {
    Rect pane = layout->pane;
    if (rect_is_empty(pane)) {
        return;
    }
    int32_t top = layout->minimap_frame.h;
    draw_minimap(screen, layout, session);
    Column column = {.screen = screen,
                     .area = {pane.x + 1, top, pane.w - 1, pane.h - top},
                     .rules = session->rules,
                     .percept = session_percept(session),
                     .keys = keys};
    int32_t spare = rows_for_overview(layout, &column);
    if (spare >= LEAST_OVERVIEW) {
        int32_t rows = int_min(spare, pane.w / 2);
        overview_draw(screen, (Rect){pane.x + 1, top, pane.w - 2, rows - 1}, layout, session);
        column_skip(&column, rows);
    }
    (layout->is_lit ? sheet_draw : tally_draw)(&column);
    text_free(&column.line);
}

void pane_summary(const Percept *percept, Text *text) {
    if (percept->full_health == 0) {
        text_format(text, "%d,%d " IN_FAINT "Turn " IN_TEXT "%" PRId64, percept->at.x,
                    percept->at.y, percept->turn);
        return;
    }
    markup_ink(text, column_health_ink(percept->health, percept->full_health));
    if (percept->full_gloom == 0) {
        text_format(text, "HP %d/%d " IN_TEXT "Depth %d", percept->health, percept->full_health,
                    percept->depth);
        return;
    }
    text_format(text, "Life %d/%d ", percept->health, percept->full_health);
    if (percept->danger > 0) {
        text_format(text, IN_BAD "Danger %d ", percept->danger);
    }
    markup_ink(text, percept->is_wax_low ? INK_WARNING : INK_WAX);
    text_format(text, "Wax %d ", percept->wax);
    if (percept->gloom > 0) {
        markup_ink(text, INK_GLOOM);
        text_format(text, "Gloom %d/%d ", percept->gloom, percept->full_gloom);
    }
    text_format(text, IN_TEXT "Depth %d", percept->depth);
}
