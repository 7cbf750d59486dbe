#include "ui/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "view/minimap.h"
#include "view/panel.h"

#define PAGE_STEP 10

static int32_t last_scroll(const Ui *ui, const Page *page) {
    Layout layout = ui_layout(ui);
    Rect area = canvas_area(&layout, ui->viewpoint.size);
    Text text = {0};
    page->write(ui, panel_text_width(area), &text);
    int32_t last = panel_last_scroll(area, page->title, text_string(&text));
    text_free(&text);
    return last;
}

bool page_scroll(const Ui *ui, Page *page, Key key) {
    const Binding *step = keymap_find_direction(&ui->keymap, key);
    if (!step) {
        return false;
    }
    bool leaps = direction_is_diagonal(step->direction) || step->verb == VERB_RUN;
    int32_t lines = point_step((Point){0, 0}, step->direction).y * (leaps ? PAGE_STEP : 1);
    if (lines != 0) {
        page->scroll = int_max(0, int_min(page->scroll, last_scroll(ui, page)) + lines);
    }
    return true;
}

void page_draw(const Ui *ui, const void *state, const Canvas *canvas) {
    const Page *page = state;
    Text text = {0};
    page->write(ui, panel_text_width(canvas->area), &text);
    panel_draw(canvas->screen, canvas->area, page->title, text_string(&text), page->scroll);
    text_free(&text);
}

static void scroll_or_close(Ui *ui, void *state, Key key) {
    if (!page_scroll(ui, state, key)) {
        stack_pop(&ui->stack);
    }
}

void page_open(Ui *ui, Page page) {
    static const ScreenType type = {.key = scroll_or_close,
                                    .keys = KEY_HINT("Esc", "close") KEY_HINT("Arrows", "scroll")
                                        KEY_HINT("PgUp", "back") KEY_HINT("PgDn", "on"),
                                    .draw = page_draw,
                                    .scrolls = true};
    stack_push(&ui->stack, &type, &page, sizeof page);
}

static void write_bulletin(const Ui *ui, int32_t width, Text *text) {
    (void)width;
    text_append(text, text_string(&ui->bulletin));
}

void page_open_bulletin(Ui *ui, const char *title, const char *lines) {
    text_clear(&ui->bulletin);
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        char *line = string_format("%.*s", (int)length, lines);
        text_append_safe(&ui->bulletin, line);
        text_append(&ui->bulletin, "\n");
        free(line);
        lines += length + (lines[length] == '\n');
    }
    page_open(ui, (Page){title, write_bulletin, 0});
}

static void write_history(const Ui *ui, int32_t width, Text *text) {
    (void)width;
    log_write(&ui->log, LOG_LENGTH, text);
    text_append(text, text->length ? "" : "Nothing has happened yet.");
}

void page_open_history(Ui *ui) {
    page_open(ui, (Page){"Messages", write_history, INT32_MAX});
}

static void close_on_any_key(Ui *ui, void *state, Key key) {
    (void)state, (void)key;
    stack_pop(&ui->stack);
}

static void draw_overview(const Ui *ui, const void *state, const Canvas *canvas) {
    (void)state;
    screen_fill(canvas->screen, canvas->area, screen_cell(' ', ' ', INK_TEXT));
    overview_draw(canvas->screen, canvas->area, canvas->layout, ui->session);
}

void page_open_overview(Ui *ui) {
    static const ScreenType type = {
        .key = close_on_any_key, .keys = KEY_HINT("Esc", "close"), .draw = draw_overview};
    stack_push(&ui->stack, &type, NULL, 0);
}
