#include "ui/menu.h"

Key menu_letter(int32_t nth) {
    return nth < 'q' - 'a' ? (Key)('a' + nth) : PRESS_NONE;
}

typedef struct {
    const Menu *menu;
    int32_t chosen;
} OpenMenu;

static bool find_row(const Ui *ui, const Menu *menu, int32_t nth, MenuRow *row) {
    Text unused = {0};
    *row = (MenuRow){0};
    bool exists = menu->row(ui, nth, row, &unused);
    text_free(&unused);
    return exists;
}

static void pick(Ui *ui, const Menu *menu, int32_t id) {
    if (!menu->stays_open) {
        stack_pop(&ui->stack);
    }
    menu->pick(ui, id);
}

static void take_key(Ui *ui, void *state, Key key) {
    OpenMenu *open = state;
    bool picks_chosen = key == PRESS_ENTER || key == ' ';
    MenuRow row;
    int32_t count = 0;
    for (; find_row(ui, open->menu, count, &row); count++) {
        bool is_meant = (row.key && key == row.key) || (picks_chosen && count == open->chosen);
        if (is_meant && !row.is_inert) {
            pick(ui, open->menu, row.id);
            return;
        }
    }
    const Binding *step = keymap_find_direction(&ui->keymap, key);
    if (key == PRESS_ESCAPE || count == 0) {
        stack_pop(&ui->stack);
    } else if (step) {
        open->chosen =
            floor_mod(open->chosen + point_step((Point){0, 0}, step->direction).y, count);
    }
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)ui, (void)width;
    text_append(text, ((const OpenMenu *)state)->menu->keys);
}

/* False past the last. */
static bool append_row(const Ui *ui, const OpenMenu *open, int32_t nth, Text *text) {
    Text words = {0};
    MenuRow row = {0};
    bool exists = open->menu->row(ui, nth, &row, &words);
    if (exists) {
        char key[KEY_NAME_SIZE];
        key_spell(row.key, key);
        text_format(text, IN_KEY "%c %-1s %s\n", nth == open->chosen ? '>' : ' ', key,
                    text_string(&words));
    }
    text_free(&words);
    return exists;
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    const OpenMenu *open = state;
    const Menu *menu = open->menu;
    Rect pane = canvas->layout->pane;
    Rect area = menu->spares_map && !rect_is_empty(pane) ? pane : canvas->area;
    Text text = {0};
    int32_t chosen_line = 0;
    if (menu->heading) {
        menu->heading(ui, &text);
    }
    int32_t chosen_top = text.length ? markup_measure(text.bytes, panel_text_width(area)).h : 0;
    for (int32_t nth = 0; append_row(ui, open, nth, &text); nth++) {
        if (nth == open->chosen - 1) {
            chosen_top = markup_measure(text.bytes, panel_text_width(area)).h;
        }
        if (nth == open->chosen) {
            chosen_line = markup_measure(text.bytes, panel_text_width(area)).h;
        }
    }
    if (menu->footnote) {
        menu->footnote(ui, &text);
    }
    Point top =
        panel_draw(canvas->screen, area, menu->title, text_string(&text), chosen_line + 2 - area.h);
    canvas->screen->cursor = (Point){top.x, top.y + chosen_top};
    text_free(&text);
}

void menu_open(Ui *ui, const Menu *menu) {
    static const ScreenType type = {
        .key = take_key, .footer = write_footer, .draw = draw, .scrolls = true};
    stack_push(&ui->stack, &type, &(OpenMenu){.menu = menu}, sizeof(OpenMenu));
}
