#include "ui/draw.h"

#include "ui/key_names.h"
#include "view/pane.h"
#include "view/scene.h"

#define MESSAGES_SHOWN 12

static void draw_pane(const Ui *ui, const Canvas *canvas) {
    char names[KEYED_SLOTS][KEY_NAME_SIZE];
    const char *slot_keys[PACK_LIMIT] = {NULL};
    bool has_keys = ui->session->rules->manners.has_pack_keys;
    for (int32_t slot = 0; has_keys && slot < KEYED_SLOTS; slot++) {
        key_spell(keymap_key(&ui->keymap, verb_of_slot(slot), DIR_N, 0), names[slot]);
        slot_keys[slot] = names[slot];
    }
    pane_draw(canvas->screen, canvas->layout, &ui->viewpoint, ui->session,
              has_keys ? slot_keys : NULL);
}

static void write_footer(const Ui *ui, const Layout *layout, Text *text) {
    const OpenScreen *top = stack_top(&ui->stack);
    if (ui->warning) {
        text_append(text, IN_BAD);
        text_append_safe(text, ui->warning);
        return;
    }
    if (rect_is_empty(layout->pane) || layout->pane.h < MINIMAP_SIDE + 4) {
        pane_summary(session_percept(ui->session), text);
        text_append(text, "  ");
    }
    text_append(text, top->type->keys ? top->type->keys : "");
    if (top->type->footer) {
        top->type->footer(ui, top->state, layout->footer.w, text);
    }
    if (ui->session->now.status != GAME_PLAYING) {
        key_names_hint(ui, VERB_HISTORY, "messages", layout->footer.w, text);
        key_names_hint(ui, VERB_QUIT, "quit", layout->footer.w, text);
    }
}

/* All that are fresh, and as many older ones as fit whole. */
static void write_messages(const Log *log, Rect area, Text *text) {
    for (int32_t count = MESSAGES_SHOWN; count > 0; count--) {
        const Message *oldest = log_get(log, count - 1);
        if (!oldest) {
            continue;
        }
        text_clear(text);
        log_write(log, count, text);
        if (oldest->serial > log->fresh ||
            markup_measure(text->bytes, int_max(area.w, 1)).h <= area.h) {
            return;
        }
    }
}

/* A prompt is read from its start, and may cover the foot of the view; messages, from their end. */
static void draw_lines(const Canvas *canvas, const char *text, bool is_prompt) {
    const Layout *layout = canvas->layout;
    Rect area = rect_is_empty(layout->messages) ? layout->footer : layout->messages;
    int32_t excess = markup_measure(text, int_max(area.w, 1)).h - area.h;
    if (is_prompt && excess > 0) {
        int32_t borrowed = int_min(excess, layout->main.h / 3);
        area.y -= borrowed;
        area.h += borrowed;
    }
    screen_fill(canvas->screen, area, screen_cell(' ', ' ', INK_TEXT));
    markup_draw(canvas->screen, area, text, is_prompt ? 0 : int_max(excess, 0));
}

/* With no lines of their own, only news may cover the footer. */
static bool shows_messages(const Ui *ui, const Layout *layout) {
    return !rect_is_empty(layout->messages) ||
           (ui->log.serial > ui->log.fresh && ui->session->now.turn > 0 && !ui->warning &&
            !ui->spectating);
}

void draw_frame(const Ui *ui, Screen *screen) {
    const OpenScreen *top = stack_top(&ui->stack);
    Layout layout = ui_layout(ui);
    Canvas canvas = {screen, &layout, canvas_area(&layout, ui->viewpoint.size)};
    Text text = {0};
    screen_reset(screen, ui->viewpoint.size);
    scene_draw(screen, &layout, ui->session);
    draw_pane(ui, &canvas);
    if (!ui->spectating && !rect_is_empty(layout.footer)) {
        write_footer(ui, &layout, &text);
        markup_line(screen, (Point){layout.footer.x, layout.footer.y}, layout.footer.w,
                    text_string(&text));
        text_clear(&text);
    }
    if (top->type->prompt) {
        top->type->prompt(ui, top->state, &canvas, &text);
        draw_lines(&canvas, text_string(&text), true);
    } else if (shows_messages(ui, &layout)) {
        write_messages(&ui->log, layout.messages, &text);
        draw_lines(&canvas, text_string(&text), false);
    }
    text_free(&text);
    for (const OpenScreen *open = ui->stack.screens; open <= top; open++) {
        if (open->type->draw) {
            open->type->draw(ui, open->state, &canvas);
        }
    }
}
