#include "ui/book.h"

#include "base/memory.h"
#include "ui/book_entry.h"
#include "ui/box.h"
#include "ui/wording.h"

#define BOOK_SIZE ((Size){72, 18})
#define COLUMN_WIDTH 18
#define DETAIL_LINES 4
#define SHELF_COUNT ((int32_t)COUNT_OF(shelf_names))

static const char *const shelf_names[] = {"Monsters", "Items",  "Gifts", "Ground",
                                          "Places",   "Heroes", "Moves", "Hours"};
static const ThingKind shelf_kinds[] = {THING_MONSTER, THING_ITEM, THING_GIFT, THING_GROUND,
                                        THING_BIOME,   THING_HERO, THING_MOVE, THING_HOUR};

typedef struct {
    int32_t shelf, chosen;
} Book;

/* The entries run across, and a shelf that is too long for the grid has pages. */
typedef struct {
    Rect area, inside, tabs, grid, detail;
    BookEntry entries[SHELF_LIMIT];
    int32_t count, chosen, columns, first;
} Spread;

static void open_at(const Ui *ui, const Book *book, Spread *spread) {
    Layout layout = ui_layout(ui);
    spread->area = canvas_area(&layout, ui->viewpoint.size);
    Rect inside = spread->inside = box_place(spread->area, BOOK_SIZE);
    int32_t above = inside.h > 2 ? 1 + (inside.h > 10) : 0;
    int32_t below = inside.h > 4 ? int_min(DETAIL_LINES + 1, inside.h / 2) : 0;
    spread->tabs = (Rect){inside.x, inside.y, above ? inside.w : 0, 1};
    spread->grid = (Rect){inside.x, inside.y + above, inside.w, inside.h - above - below};
    spread->detail = (Rect){inside.x, inside.y + inside.h - below + 1, inside.w, below - 1};
    spread->count = book_entry_list(ui, shelf_kinds[book->shelf], spread->entries);
    spread->chosen = int_clamp(book->chosen, 0, spread->count - 1);
    spread->columns = int_max(inside.w / COLUMN_WIDTH, 1);
    spread->first =
        spread->chosen - spread->chosen % (spread->columns * int_max(spread->grid.h, 1));
}

/* Empty if the entry is on another page. */
static Rect place_entry(const Spread *spread, int32_t nth) {
    int32_t index = nth - spread->first;
    Rect place = {spread->grid.x + index % spread->columns * COLUMN_WIDTH,
                  spread->grid.y + index / spread->columns, COLUMN_WIDTH, 1};
    return index < 0 ? (Rect){0} : rect_intersect(place, spread->grid);
}

static void turn_to(Book *book, int32_t shelf) {
    *book = (Book){.shelf = floor_mod(shelf, SHELF_COUNT)};
}

/* A step off either side of the grid goes to the next shelf. */
static void take_key(Ui *ui, void *state, Key key) {
    Book *book = state;
    const Binding *binding = keymap_find_direction(&ui->keymap, key);
    Point step = binding ? point_step((Point){0, 0}, binding->direction) : (Point){0, 0};
    Spread spread;
    open_at(ui, book, &spread);
    int32_t column = spread.chosen % spread.columns + step.x;
    if (key == PRESS_ESCAPE) {
        stack_pop(&ui->stack);
    } else if (key == PRESS_TAB || key == PRESS_PAGE_DOWN || key == PRESS_PAGE_UP) {
        turn_to(book, book->shelf + (key == PRESS_PAGE_UP ? -1 : 1));
    } else if (step.y != 0) {
        book->chosen = int_clamp(spread.chosen + step.y * spread.columns, 0, spread.count - 1);
    } else if (column < 0 || column == spread.columns || spread.chosen + step.x >= spread.count) {
        turn_to(book, book->shelf + step.x);
    } else {
        book->chosen = spread.chosen + step.x;
    }
}

static void take_hover(Ui *ui, void *state, Point cell) {
    Book *book = state;
    Spread spread;
    open_at(ui, book, &spread);
    for (int32_t i = 0; i < spread.count; i++) {
        if (rect_contains(place_entry(&spread, i), cell)) {
            book->chosen = i;
        }
    }
}

static void take_click(Ui *ui, void *state, Point cell) {
    Book *book = state;
    Spread spread;
    open_at(ui, book, &spread);
    int32_t tab = box_tab_at(spread.tabs, shelf_names, SHELF_COUNT, book->shelf, cell);
    if (tab >= 0) {
        turn_to(book, tab);
    } else if (rect_contains(rect_grow(spread.inside, 2), cell)) {
        take_hover(ui, book, cell);
    } else {
        stack_pop(&ui->stack);
    }
}

static void draw_entry(const RuleSet *rules, const BookEntry *entry, Rect place, Screen *screen) {
    Text text = {0};
    if (entry->runs > 0) {
        wording_glyph(rules, entry->thing, &text);
        wording_name(rules, entry->thing, 0, &text);
    } else {
        text_append(&text, IN_FAINT "? ? ?");
    }
    markup_line(screen, (Point){place.x + 2, place.y}, place.w - 2, text.bytes);
    text_free(&text);
}

static void draw(const Ui *ui, const void *state, const Canvas *canvas) {
    const Book *book = state;
    Screen *screen = canvas->screen;
    Spread spread;
    Text text = {0};
    int32_t met = 0;
    open_at(ui, book, &spread);
    box_dim(screen, spread.area);
    box_draw(screen, spread.area, spread.inside, "The book");
    box_draw_tabs(screen, spread.tabs, shelf_names, SHELF_COUNT, book->shelf);
    for (int32_t i = 0; i < spread.count; i++) {
        met += spread.entries[i].runs > 0;
        if (!rect_is_empty(place_entry(&spread, i))) {
            draw_entry(ui->session->rules, &spread.entries[i], place_entry(&spread, i), screen);
        }
    }
    if (spread.count > 0) {
        box_choose(screen, place_entry(&spread, spread.chosen));
    }
    if (spread.count > 0 && !rect_is_empty(spread.detail)) {
        box_rule(screen, spread.inside, spread.detail.y - 1);
        book_entry_describe(ui, &spread.entries[spread.chosen], &text);
        markup_draw(screen, spread.detail, text.bytes, 0);
    }
    text_clear(&text);
    if (ui->host->unread > 0) {
        text_format(&text, IN_FAINT " %zu runs still to read ", ui->host->unread);
    } else {
        text_format(&text, IN_TEXT " %d of %d met ", met, spread.count);
    }
    box_caption(screen, spread.area, spread.inside, text.bytes);
    text_free(&text);
}

static int32_t delay(const Ui *ui, const void *state) {
    (void)state;
    return ui->host->unread > 0 ? 0 : UI_STILL;
}

static void tick(Ui *ui, void *state) {
    (void)state;
    ui->host->read_more(ui->host);
}

void book_open(Ui *ui) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .hover = take_hover,
                                    .delay = delay,
                                    .tick = tick,
                                    .keys = KEY_HINT("Esc", "back") KEY_HINT("Arrows", "choose")
                                        KEY_HINT("Tab", "next shelf"),
                                    .draw = draw,
                                    .scrolls = true};
    host_refresh(ui->host);
    stack_push(&ui->stack, &type, &(Book){0}, sizeof(Book));
}
