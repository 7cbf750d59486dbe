#include "ui/help.h"

#include "ui/box.h"
#include "ui/help_text.h"
#include "ui/pointer.h"

#define HELP_WIDTH 72
#define TAB_LINES 2
#define LEAP 10

typedef struct {
    HelpPage page;
    int32_t scroll;
} Help;

typedef struct {
    Rect area, inside, tabs, body;
    int32_t last_scroll;
} HelpPlaces;

static int32_t count_lines(const Ui *ui, HelpPage page, int32_t width) {
    Text text = {0};
    help_text_write(ui, page, width, &text);
    int32_t lines = markup_measure(text_string(&text), int_max(width, 1)).h;
    text_free(&text);
    return lines;
}

/* Every page has the same box, so that the tabs stay where they are. */
static HelpPlaces place(const Ui *ui, const Help *help) {
    Layout layout = ui_layout(ui);
    Rect area = canvas_area(&layout, ui->viewpoint.size);
    int32_t width = box_place(area, (Size){HELP_WIDTH, 1}).w;
    int32_t lines = 0;
    for (HelpPage page = 0; page < HELP_PAGE_COUNT; page++) {
        lines = int_max(lines, count_lines(ui, page, width));
    }
    Rect inside = box_place(area, (Size){width, TAB_LINES + lines});
    int32_t above = inside.h > 2 * TAB_LINES ? TAB_LINES : 0;
    Rect body = {inside.x, inside.y + above, inside.w, inside.h - above};
    return (HelpPlaces){area,
                        inside,
                        {inside.x, inside.y, above ? inside.w : 0, 1},
                        body,
                        int_max(0, count_lines(ui, help->page, width) - body.h)};
}

/* Any key but a direction closes it. */
static void take_key(Ui *ui, void *state, Key key) {
    Help *help = state;
    const Binding *binding = keymap_find_direction(&ui->keymap, key);
    if (!binding) {
        stack_pop(&ui->stack);
        return;
    }
    Point step = point_step((Point){0, 0}, binding->direction);
    if (step.y == 0) {
        *help = (Help){.page = (HelpPage)floor_mod((int32_t)help->page + step.x, HELP_PAGE_COUNT)};
    } else {
        int32_t lines = step.x != 0 ? int_min(LEAP, place(ui, help).body.h) : 1;
        help->scroll = int_clamp(help->scroll + step.y * lines, 0, place(ui, help).last_scroll);
    }
}

static void take_click(Ui *ui, void *state, Point cell) {
    Help *help = state;
    HelpPlaces places = place(ui, help);
    int32_t tab =
        box_tab_at(places.tabs, help_text_titles, HELP_PAGE_COUNT, (int32_t)help->page, cell);
    Key key = button_at(&ui->screen, rect_grow(places.inside, 1), cell).key;
    if (tab >= 0) {
        *help = (Help){.page = (HelpPage)tab};
    } else if (key == PRESS_PAGE_DOWN && !rect_contains(places.inside, cell)) {
        take_key(ui, help, key);
    } else if (key && rect_contains(places.body, cell)) {
        stack_pop_all(&ui->stack);
        ui_key(ui, key);
    } else if (!rect_contains(places.inside, cell)) {
        stack_pop(&ui->stack);
    }
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    const Help *help = state;
    HelpPlaces places = place(ui, help);
    Text text = {0};
    help_text_write(ui, help->page, places.body.w, &text);
    box_dim(canvas->screen, places.area);
    box_draw(canvas->screen, places.area, places.inside, "Help");
    box_draw_tabs(canvas->screen, places.tabs, help_text_titles, HELP_PAGE_COUNT,
                  (int32_t)help->page);
    markup_draw(canvas->screen, places.body, text_string(&text),
                int_min(help->scroll, places.last_scroll));
    if (help->scroll < places.last_scroll) {
        box_caption(canvas->screen, places.area, places.inside, IN_KEY " PgDn" IN_FAINT " more ");
    }
    button_light(canvas->screen, button_at(canvas->screen, places.body, ui->pointer));
    text_free(&text);
}

void help_open(Ui *ui) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .keys = KEY_HINT("Esc", "close") KEY_HINT("Right", "next page")
                                        KEY_HINT("Left", "back"),
                                    .hover = pointer_follow,
                                    .draw = draw,
                                    .scrolls = true};
    stack_push(&ui->stack, &type, &(Help){0}, sizeof(Help));
}
