#include "ui/footer.h"

#include "ui/button.h"
#include "ui/key_names.h"
#include "view/pane.h"

#define ROOM_FOR_BOTH 72

static void append_keys(const Ui *ui, const Layout *layout, Text *text) {
    const OpenScreen *top = stack_top(&ui->stack);
    text_append(text, top->type->keys ? top->type->keys : "");
    if (top->type->footer) {
        top->type->footer(ui, top->state, layout->footer.w, text);
    }
    if (ui->session->now.status != GAME_PLAYING && !ui->session->rules->manners.has_menu) {
        key_names_hint(ui, VERB_HISTORY, "messages", layout->footer.w, text);
        key_names_hint(ui, VERB_QUIT, "quit", layout->footer.w, text);
    }
}

/* Two spaces end each entry. Only the first may be cut. */
static void drop_what_overflows(Text *text, int32_t width) {
    for (size_t end = text->length; end > 2 && markup_width(text->bytes) > width; end--) {
        if (text->bytes[end - 1] == ' ' && text->bytes[end - 2] == ' ') {
            text->length = end - 2;
            text->bytes[text->length] = '\0';
        }
    }
}

static void write_footer(const Ui *ui, const Layout *layout, Text *text) {
    const OpenScreen *top = stack_top(&ui->stack);
    if (ui->warning) {
        text_append(text, IN_BAD);
        text_append_safe(text, ui->warning);
        return;
    }
    if (ui->notice.length > 0) {
        text_append(text, ui->notice.bytes);
        return;
    }
    /* On a narrow line, a question's keys matter more than the gauges. */
    bool shows_game =
        ui->stack.count == 1 || (top->type->prompt && layout->footer.w >= ROOM_FOR_BOTH);
    if (shows_game && (rect_is_empty(layout->pane) || layout->pane.h < MINIMAP_SIDE + 4)) {
        pane_summary(session_percept(ui->session), text);
        text_append(text, "  ");
    }
    append_keys(ui, layout, text);
    drop_what_overflows(text, layout->footer.w);
}

void footer_draw(const Ui *ui, const Canvas *canvas) {
    Rect footer = canvas->layout->footer;
    if (ui->spectating || rect_is_empty(footer)) {
        return;
    }
    Text text = {0};
    write_footer(ui, canvas->layout, &text);
    markup_line(canvas->screen, (Point){footer.x, footer.y}, footer.w, text_string(&text));
    button_light(canvas->screen, button_at(canvas->screen, footer, ui->pointer));
    text_free(&text);
}
