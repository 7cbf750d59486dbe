#include "ui/messages.h"

#include "ui/key_names.h"

#define OLDER_MESSAGES 12
#define ROWS_KEPT_ROUND_PLAYER 3

static int32_t count_fresh(const Log *log) {
    int32_t count = 0;
    while (log_get(log, count) && log_get(log, count)->serial > log->fresh) {
        count++;
    }
    return count;
}

static int32_t lines_of(const Text *text, Rect area) {
    return markup_measure(text_string(text), int_max(area.w, 1)).h;
}

/* All that are fresh, and as many older ones as fit whole. */
static void write_messages(const Log *log, Rect area, Text *text) {
    int32_t fresh = count_fresh(log);
    for (int32_t count = int_max(fresh, OLDER_MESSAGES); count > 0; count--) {
        text_clear(text);
        log_write(log, count, text);
        if (count == fresh || lines_of(text, area) <= area.h) {
            return;
        }
    }
}

static void draw_lines(Screen *screen, Rect area, const Text *text, int32_t skipped) {
    screen_fill(screen, area, screen_cell(' ', ' ', INK_TEXT));
    markup_draw(screen, area, text_string(text), skipped);
}

/* Up to that many rows of the map, at its foot or else its head, but none near `kept`. */
static Rect borrow_rows(const Layout *layout, Point kept, int32_t wanted) {
    Rect main = layout->main;
    Rect tile = camera_place(&layout->cameras[0], kept);
    int32_t above = tile.y - ROWS_KEPT_ROUND_PLAYER - main.y;
    int32_t below = main.y + main.h - (tile.y + tile.h + ROWS_KEPT_ROUND_PLAYER);
    if (below >= int_min(wanted, above)) {
        int32_t rows = int_clamp(below, 0, wanted);
        return (Rect){main.x, main.y + main.h - rows, main.w, rows};
    }
    return (Rect){main.x, main.y, main.w, int_clamp(above, 0, wanted)};
}

static void draw_reminder(const Ui *ui, Screen *screen, Rect line, int32_t hidden) {
    Text text = {0};
    text_append(&text, IN_KEY);
    key_names_append(ui, VERB_HISTORY, &text);
    text_format(&text, IN_FAINT " shows %d earlier lines", hidden);
    draw_lines(screen, line, &text, 0);
    text_free(&text);
}

/* What even the map has no room for is counted, with the key that shows it. */
static void draw_log(const Ui *ui, const Canvas *canvas, Rect area, const Text *text) {
    const Layout *layout = canvas->layout;
    int32_t excess = int_max(lines_of(text, area) - area.h, 0);
    Rect extra = {0};
    if (excess > 0 && ui->session->rules->manners.has_menu && !rect_is_empty(layout->messages)) {
        extra = borrow_rows(layout, layout->targets[0], excess);
    }
    int32_t hidden = excess - extra.h;
    Rect first = extra.h > 0 ? extra : area;
    draw_lines(canvas->screen, extra, text, hidden);
    draw_lines(canvas->screen, area, text, excess);
    if (hidden > 0 && extra.h + area.h > 2) {
        draw_reminder(ui, canvas->screen, (Rect){first.x, first.y, first.w, 1}, hidden + 1);
    }
}

/* It is read from its start. */
static void draw_prompt(const Canvas *canvas, Rect area, const Text *text) {
    const Layout *layout = canvas->layout;
    int32_t excess = int_max(lines_of(text, area) - area.h, 0);
    Rect extra = borrow_rows(layout, layout->targets[0], excess);
    extra.w = area.w;
    draw_lines(canvas->screen, extra, text, 0);
    draw_lines(canvas->screen, area, text, extra.h);
}

/* With no lines of their own, only news may cover the footer. */
static bool shows_messages(const Ui *ui, const Layout *layout) {
    return !rect_is_empty(layout->messages) ||
           (ui->log.serial > ui->log.fresh && ui->session->now.turn > 0 && !ui->warning &&
            ui->stack.count == 1 && !ui->spectating);
}

void messages_draw(const Ui *ui, const Canvas *canvas) {
    const OpenScreen *top = stack_top(&ui->stack);
    const Layout *layout = canvas->layout;
    Rect area = rect_is_empty(layout->messages) ? layout->footer : layout->messages;
    Text text = {0};
    if (top->type->prompt) {
        top->type->prompt(ui, top->state, canvas, &text);
        draw_prompt(canvas, area, &text);
    } else if (shows_messages(ui, layout)) {
        write_messages(&ui->log, layout->messages, &text);
        draw_log(ui, canvas, area, &text);
    }
    text_free(&text);
}
