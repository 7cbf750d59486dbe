#include "term/scroll.h"

#include <curses.h>
#include <stdlib.h>

#include "term/capability.h"
#include "view/brush.h"

/* Rough prices in bytes. */
enum {
    PRICE_JUMP = 6,
    PRICE_INK = 8,
    PRICE_WIDE_GLYPH = 3,
    PRICE_ROW_SHIFT = 9,
    PRICE_SCROLL = 24
};

typedef struct {
    Painting *shown;
    const Painting *next;
    Paint blank;
    Rect area;
    Point by; /* how far the camera went; the cells go the other way */
} Move;

static Repeatable find_repeatable(const char *once, const char *counted) {
    return (Repeatable){capability_find(once), capability_find(counted)};
}

static bool is_available(Repeatable action) {
    return action.once || action.counted;
}

void scroller_init(Scroller *scroller, bool serves_curses) {
    *scroller = (Scroller){.serves_curses = serves_curses,
                           .save_cursor = capability_find("sc"),
                           .restore_cursor = capability_find("rc"),
                           .move_cursor = capability_find("cup"),
                           .step_down = capability_find("cud1"),
                           .set_region = capability_find("csr"),
                           .scroll_up = find_repeatable("ind", "indn"),
                           .scroll_down = find_repeatable("ri", "rin"),
                           .delete = find_repeatable("dch1", "dch"),
                           .insert = find_repeatable("ich1", "ich")};
    bool returns = scroller->save_cursor && scroller->restore_cursor;
    /* These bring back old text where others bring in blanks. */
    bool keeps_lines = tigetflag("da") > 0 || tigetflag("db") > 0 || tigetflag("ndscr") > 0;
    scroller->vertical = returns && !keeps_lines && scroller->set_region &&
                         is_available(scroller->scroll_up) && is_available(scroller->scroll_down);
    scroller->sideways = returns && is_available(scroller->delete) && scroller->insert.counted &&
                         !capability_find("smdc") && tigetflag("in") <= 0;
}

static void append_repeated(Text *out, Repeatable action, int32_t count) {
    if (action.counted && (count > 1 || !action.once)) {
        capability_append(out, action.counted, count, 0);
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        capability_append(out, action.once, 0, 0);
    }
}

/* What it would cost to draw row `y` once the terminal has moved its cells by `by`. */
static int32_t row_price(const Move *move, int32_t y, Point by) {
    Rect area = move->area;
    const Paint *blank = &move->blank;
    const Paint *wanted = painting_at(move->next, (Point){0, y});
    bool is_new_row = y + by.y < area.y || y + by.y >= area.y + area.h;
    const Paint *old = is_new_row ? NULL : painting_at(move->shown, (Point){0, y + by.y});
    const Paint *pen = blank;
    int32_t price = 0;
    int32_t pen_x = -PRICE_JUMP;
    for (int32_t x = 0; x < move->next->size.w; x++) {
        const Paint *have = old ? &old[x] : blank;
        if (old && x >= area.x && x < area.x + area.w) {
            have = x + by.x >= area.x && x + by.x < area.x + area.w ? &old[x + by.x] : blank;
        }
        const Paint *want = &wanted[x];
        if (!paint_looks_same(*want, *have)) {
            price += int_min(x - pen_x, PRICE_JUMP) + (want->glyph > '~' ? PRICE_WIDE_GLYPH : 1) +
                     (paint_suits(*want, *pen) ? 0 : PRICE_INK);
            pen = want;
            pen_x = x + 1;
        }
    }
    return price;
}

/* The price of the whole area after scrolling by `lines`, and which rows to shift as well. */
static int32_t plan_rows(const Move *move, int32_t lines, bool *shifts) {
    int32_t total = lines ? PRICE_SCROLL : 0;
    for (int32_t row = 0; row < move->area.h; row++) {
        int32_t y = move->area.y + row;
        int32_t price = row_price(move, y, (Point){0, lines});
        int32_t shifted = price;
        if (move->by.x && price > PRICE_ROW_SHIFT) {
            shifted = PRICE_ROW_SHIFT + row_price(move, y, (Point){move->by.x, lines});
        }
        shifts[row] = shifted < price;
        total += int_min(price, shifted);
    }
    return total;
}

static void scroll_lines(const Scroller *scroller, const Move *move, Text *out) {
    int32_t top = move->area.y;
    int32_t bottom = top + move->area.h - 1;
    bool up = move->by.y > 0;
    capability_append(out, scroller->set_region, top, bottom);
    capability_append(out, scroller->move_cursor, up ? bottom : top, 0);
    append_repeated(out, up ? scroller->scroll_up : scroller->scroll_down, int_abs(move->by.y));
    capability_append(out, scroller->set_region, 0, LINES - 1);
    if (!scroller->serves_curses) {
        painting_shift(move->shown, (Rect){0, top, COLS, move->area.h}, (Point){0, move->by.y},
                       move->blank);
        return;
    }

    /* Curses keeps a hash of each line, and with stale ones it would scroll a second time. Only
     * wredrawln forgets them, and it forgets the lines as well, so they are copied back. */
    WINDOW *scrolled = dupwin(curscr);
    wsetscrreg(scrolled, top, bottom);
    scrollok(scrolled, true);
    wscrl(scrolled, move->by.y);
    wredrawln(stdscr, top, move->area.h);
    copywin(scrolled, curscr, top, 0, top, 0, bottom, COLS - 1, false);
    delwin(scrolled);
}

/* Straight down one column, since a line feed is the cheapest way to the next row. */
static void edit_column(const Scroller *scroller, const Move *move, const bool *shifts, int32_t x,
                        bool deletes, Text *out) {
    int32_t count = int_abs(move->by.x);
    for (int32_t row = 0; row < move->area.h; row++) {
        int32_t y = move->area.y + row;
        if (!shifts[row]) {
            continue;
        }
        if (row > 0 && shifts[row - 1] && scroller->step_down) {
            capability_append(out, scroller->step_down, 0, 0);
        } else {
            capability_append(out, scroller->move_cursor, y, x);
        }
        append_repeated(out, deletes ? scroller->delete : scroller->insert, count);
        for (int32_t i = 0; scroller->serves_curses && i < count; i++) {
            deletes ? mvwdelch(curscr, y, x) : mvwinsch(curscr, y, x, ' ');
        }
    }
}

/* Deleting first means that the pane, if it is on the right, is never pushed off the edge. */
static void shift_rows(const Scroller *scroller, const Move *move, const bool *shifts, Text *out) {
    int32_t left = move->area.x;
    int32_t right = left + move->area.w - int_abs(move->by.x);
    bool at_edge = left + move->area.w == COLS;
    if (!at_edge || move->by.x > 0) {
        edit_column(scroller, move, shifts, move->by.x > 0 ? left : right, true, out);
    }
    if (!at_edge || move->by.x < 0) {
        edit_column(scroller, move, shifts, move->by.x > 0 ? right : left, false, out);
    }
    for (int32_t row = 0; !scroller->serves_curses && row < move->area.h; row++) {
        if (shifts[row]) {
            painting_shift(move->shown, (Rect){left, move->area.y + row, move->area.w, 1},
                           (Point){move->by.x, 0}, move->blank);
        }
    }
}

static bool can_compare(const Painting *shown, const Painting *next) {
    Rect whole = {0, 0, COLS, LINES};
    return shown->size.w == COLS && shown->size.h == LINES && next->size.w == COLS &&
           next->size.h == LINES && rect_equal(shown->scroll_area, next->scroll_area) &&
           rect_equal(rect_intersect(next->scroll_area, whole), next->scroll_area) &&
           !is_cleared(curscr);
}

void scroller_prepare(const Scroller *scroller, Painting *shown, const Painting *next, Paint blank,
                      Text *out) {
    Move move = {shown, next, blank, next->scroll_area, {0, 0}};
    int64_t across = (int64_t)next->scroll_origin.x - shown->scroll_origin.x;
    int64_t down = (int64_t)next->scroll_origin.y - shown->scroll_origin.y;
    if (!can_compare(shown, next) || llabs(across) >= move.area.w || llabs(down) >= move.area.h) {
        return;
    }
    move.by =
        (Point){scroller->sideways ? (int32_t)across : 0, scroller->vertical ? (int32_t)down : 0};
    if (!move.by.x && !move.by.y) {
        return;
    }
    bool shifts_if_still[SCREEN_MAX_SIDE];
    bool shifts_if_scrolled[SCREEN_MAX_SIDE];
    int32_t price = plan_rows(&move, 0, shifts_if_still);
    bool scrolls = move.by.y && plan_rows(&move, move.by.y, shifts_if_scrolled) < price;
    const bool *shifts = scrolls ? shifts_if_scrolled : shifts_if_still;

    /* Curses must find the cursor where it left it. */
    int cursor_y = getcury(curscr);
    int cursor_x = getcurx(curscr);
    capability_append(out, scroller->save_cursor, 0, 0);
    if (blank.background != COLOUR_DEFAULT) {
        brush_dip(blank.background, out);
    }
    if (scrolls) {
        scroll_lines(scroller, &move, out);
    }
    shift_rows(scroller, &move, shifts, out);
    if (blank.background != COLOUR_DEFAULT) {
        brush_rinse(out);
    }
    capability_append(out, scroller->restore_cursor, 0, 0);
    wmove(curscr, cursor_y, cursor_x);
}
