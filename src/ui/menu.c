#include "ui/menu.h"

#include "ui/menu_sheet.h"

/* Of the caption "< page 1 of 2 >", the columns at its right that turn forwards. */
#define FORWARD_WIDTH 10

Key menu_letter(int32_t nth) {
    return nth < 'q' - 'a' ? (Key)('a' + nth) : PRESS_NONE;
}

typedef struct {
    const Menu *menu;
    int32_t chosen;
} OpenMenu;

static void pick(Ui *ui, OpenMenu *open, const MenuSheet *sheet, int32_t nth) {
    const Menu *menu = open->menu;
    open->chosen = nth;
    if (sheet->rows[nth].row.is_inert) {
        return;
    }
    if (!menu->stays_open) {
        stack_pop(&ui->stack);
    }
    menu->pick(ui, sheet->rows[nth].row.id);
}

/* The row that the key picks, or -1. */
static int32_t row_meant(const MenuSheet *sheet, Key key) {
    for (int32_t i = 0; i < sheet->count; i++) {
        MenuRow row = sheet->rows[i].row;
        bool picks_chosen = i == sheet->chosen && (key == PRESS_ENTER || key == ' ');
        if (!row.is_inert && ((row.key && key == row.key) || picks_chosen)) {
            return i;
        }
    }
    return -1;
}

static void steer(Ui *ui, OpenMenu *open, const MenuSheet *sheet, Key key, Direction direction) {
    const Menu *menu = open->menu;
    Point step = point_step((Point){0, 0}, direction);
    if (menu->turns_pages && (key == PRESS_HOME || key == PRESS_END)) {
        open->chosen = key == PRESS_HOME ? 0 : sheet->count - 1;
    } else if (step.y == 0 && menu->adjust) {
        menu->adjust(ui, sheet->rows[sheet->chosen].row.id, step.x);
    } else if (menu->turns_pages && step.x != 0 && sheet->page_count > 1) {
        open->chosen = menu_sheet_turn(sheet, step.y != 0 ? step.y : step.x);
    } else {
        open->chosen = floor_mod(sheet->chosen + step.y, sheet->count);
    }
}

static void answer_key(Ui *ui, OpenMenu *open, const MenuSheet *sheet, Key key) {
    const Menu *menu = open->menu;
    const Binding *step = keymap_find_direction(&ui->keymap, key);
    if (sheet->count > 0 && menu->take_key &&
        menu->take_key(ui, sheet->rows[sheet->chosen].row.id, key)) {
        return;
    }
    int32_t meant = row_meant(sheet, key);
    if (meant >= 0) {
        pick(ui, open, sheet, meant);
    } else if (key == PRESS_ESCAPE || sheet->count == 0) {
        stack_pop(&ui->stack);
    } else if (step) {
        steer(ui, open, sheet, key, step->direction);
    }
}

static void take_key(Ui *ui, void *state, Key key) {
    OpenMenu *open = state;
    MenuSheet sheet = menu_sheet_make(ui, open->menu, open->chosen);
    answer_key(ui, open, &sheet, key);
    menu_sheet_free(&sheet);
}

/* A click on a row's arrow adjusts it, on the frame's foot turns the page, and outside closes. */
static void take_click(Ui *ui, void *state, Point cell) {
    OpenMenu *open = state;
    MenuSheet sheet = menu_sheet_make(ui, open->menu, open->chosen);
    Rect inside = sheet.inside;
    int32_t nth = menu_sheet_row_at(&sheet, cell);
    const ScreenCell *shown = nth >= 0 ? screen_at(&ui->screen, cell) : NULL;
    if (shown && open->menu->adjust && shown->ink == INK_KEY &&
        (shown->ascii == '<' || shown->ascii == '>')) {
        open->chosen = nth;
        open->menu->adjust(ui, sheet.rows[nth].row.id, shown->ascii == '<' ? -1 : 1);
    } else if (shown) {
        pick(ui, open, &sheet, nth);
    } else if (!rect_contains(rect_grow(inside, 2), cell)) {
        stack_pop(&ui->stack);
    } else if (cell.y == inside.y + inside.h && sheet.page_count > 1) {
        open->chosen =
            menu_sheet_turn(&sheet, cell.x >= inside.x + inside.w - FORWARD_WIDTH ? 1 : -1);
    }
    menu_sheet_free(&sheet);
}

static void take_hover(Ui *ui, void *state, Point cell) {
    OpenMenu *open = state;
    MenuSheet sheet = menu_sheet_make(ui, open->menu, open->chosen);
    int32_t nth = menu_sheet_row_at(&sheet, cell);
    open->chosen = nth >= 0 ? nth : open->chosen;
    menu_sheet_free(&sheet);
}

static void take_paste(Ui *ui, void *state, const char *text) {
    const Menu *menu = ((const OpenMenu *)state)->menu;
    if (menu->paste) {
        menu->paste(ui, text);
    }
}

static int32_t delay(const Ui *ui, const void *state) {
    return ((const OpenMenu *)state)->menu->reads_runs && ui->host->unread > 0 ? 0 : UI_STILL;
}

static void tick(Ui *ui, void *state) {
    (void)state;
    ui->host->read_more(ui->host);
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)ui, (void)width;
    text_append(text, ((const OpenMenu *)state)->menu->keys);
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    const OpenMenu *open = state;
    if (stack_top(&ui->stack)->state == state) {
        MenuSheet sheet = menu_sheet_make(ui, open->menu, open->chosen);
        menu_sheet_draw(&sheet, ui, canvas->screen);
        menu_sheet_free(&sheet);
    }
}

void menu_open(Ui *ui, const Menu *menu) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .hover = take_hover,
                                    .paste = take_paste,
                                    .delay = delay,
                                    .tick = tick,
                                    .footer = write_footer,
                                    .draw = draw,
                                    .scrolls = true};
    if (menu->reads_runs) {
        host_refresh(ui->host);
    }
    OpenMenu open = {menu, menu->first_choice ? menu->first_choice(ui) : 0};
    stack_push(&ui->stack, &type, &open, sizeof open);
}
