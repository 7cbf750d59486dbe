#include "ui/input.h"

#include "ui/answer.h"
#include "ui/pointer.h"
#include "ui/stray_key.h"

static void begin_input(Ui *ui, Point clicked) {
    answer_begin(ui);
    text_clear(&ui->notice);
    ui->pressed = PRESS_NONE;
    ui->clicked = clicked;
    ui->pointer = NOWHERE;
}

/* The game itself explains every stray key, among its messages. */
static void press(Ui *ui, Key key) {
    const OpenScreen *top = stack_top(&ui->stack);
    ui->pressed = key;
    if (ui->stack.count > 1 && stray_key_has_cause(&ui->keymap, key)) {
        text_append(&ui->notice, IN_WARNING);
        stray_key_explain(ui, key, &ui->notice);
    }
    if (keymap_verb(&ui->keymap, key) == VERB_QUIT) {
        ui->wants_to_quit = true;
    } else {
        top->type->key(ui, top->state, key);
    }
}

void ui_key(Ui *ui, Key key) {
    begin_input(ui, NOWHERE);
    press(ui, key);
    ui_focus(ui);
}

void ui_click(Ui *ui, Point screen_cell) {
    const OpenScreen *top = stack_top(&ui->stack);
    Key key = pointer_button(ui, ui_draw(ui), screen_cell).key;
    begin_input(ui, screen_cell);
    if (key) {
        press(ui, key);
    } else if (top->type->click) {
        top->type->click(ui, top->state, screen_cell);
    } else {
        stack_pop(&ui->stack);
    }
    ui_focus(ui);
}

void ui_hover(Ui *ui, Point screen_cell) {
    const OpenScreen *top = stack_top(&ui->stack);
    ui->pointer = screen_cell;
    if (top->type->hover) {
        top->type->hover(ui, top->state, screen_cell);
    }
}

void ui_paste(Ui *ui, const char *text) {
    const OpenScreen *top = stack_top(&ui->stack);
    if (top->type->paste) {
        top->type->paste(ui, top->state, text);
    }
}

int32_t ui_delay(const Ui *ui) {
    const OpenScreen *top = stack_top(&ui->stack);
    return top->type->delay ? top->type->delay(ui, top->state) : UI_STILL;
}

void ui_tick(Ui *ui) {
    const OpenScreen *top = stack_top(&ui->stack);
    if (ui_delay(ui) != UI_STILL) {
        top->type->tick(ui, top->state);
    }
}
