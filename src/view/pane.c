#include "view/pane.h"

#include <inttypes.h>

#include "view/minimap.h"
#include "view/panel.h"
#include "view/sheet.h"
#include "view/tally.h"

#define LEAST_OVERVIEW 10

static void label_right(Screen *screen, Rect frame, int32_t y, const char *label) {
    int32_t width = markup_width(label);
    markup_line(screen, (Point){frame.x + frame.w - 1 - width, y}, width, label);
}

/* Returns whether the level's name found room. */
static bool label_head(Screen *screen, const Layout *layout, Session *session) {
    const char *place = session_percept(session)->place;
    Rect frame = layout->minimap_frame;
    Text label = {0};
    int32_t room = frame.w - 2;
    if (layout->minimap_scale != session->rules->manners.minimap_scale) {
        text_format(&label, IN_FAINT " 1:%d ", layout->minimap_scale);
        label_right(screen, frame, 0, label.bytes);
        room -= markup_width(label.bytes);
        text_clear(&label);
    }
    text_append(&label, IN_TITLE " ");
    text_append_safe(&label, place ? place : "");
    text_append(&label, " ");
    bool fits = markup_width(label.bytes) <= room;
    if (place && *place && fits) {
        markup_line(screen, (Point){frame.x + 1, 0}, room, label.bytes);
    }
    text_free(&label);
    return fits;
}

static void label_foot(Screen *screen, const Layout *layout, const Percept *percept) {
    Rect frame = layout->minimap_frame;
    Point foot = {frame.x + 1, frame.h - 1};
    char turn[48];
    if (!layout->is_lit) {
        markup_print(screen, foot, frame.w - 2, IN_FAINT " %d,%d ", percept->at.x, percept->at.y);
        return;
    }
    snprintf(turn, sizeof turn, IN_FAINT " Turn %" PRId64 " ", percept->turn);
    label_right(screen, frame, foot.y, turn);
    markup_print(screen, foot, frame.w - 2, IN_FAINT " Depth " IN_TEXT "%d" IN_FAINT "/%d ",
                 percept->depth, percept->depth_count);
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
    frame_draw(screen, layout->minimap_frame, INK_FRAME, "");
    minimap_draw(screen, layout, layout->minimap_scale, session);
    label_foot(screen, layout, session_percept(session));
    bool is_named = label_head(screen, layout, session);
    Column column = {.screen = screen,
                     .area = {pane.x + 1, top, pane.w - 1, pane.h - top},
                     .session = session,
                     .rules = session->rules,
                     .percept = session_percept(session),
                     .keys = keys};
    int32_t spare = rows_for_overview(layout, &column);
    if (spare >= LEAST_OVERVIEW) {
        int32_t rows = int_min(spare, pane.w / 2);
        overview_draw(screen, (Rect){pane.x + 1, top, pane.w - 2, rows - 1}, layout, session);
        column_skip(&column, rows);
    }
    if (layout->is_lit) {
        sheet_draw(&column, !is_named);
    } else {
        tally_draw(&column);
    }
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
        text_format(text, IN_BAD "Danger %d ", percept->danger + percept->overkill);
    }
    markup_ink(text, percept->is_wax_low ? INK_WARNING : INK_WAX);
    text_format(text, "Wax %d ", percept->wax);
    if (percept->gloom > 0) {
        markup_ink(text, INK_GLOOM);
        text_format(text, "Gloom %d/%d ", percept->gloom, percept->full_gloom);
    }
    /* After two spaces, so that a narrow footer drops it whole. */
    text_format(text, IN_TEXT " Depth %d", percept->depth);
}
