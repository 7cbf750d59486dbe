#include "ui/menu_sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/box.h"

#define WIDEST 76
#define MARKER_WIDTH 2
#define NARROWEST_LIST 20
#define FEWEST_LINES 3

static void gather(MenuSheet *sheet, const Ui *ui) {
    const Menu *menu = sheet->menu;
    size_t capacity = 0;
    bool has_keys = false;
    for (SheetRow row = {0}; menu->row(ui, sheet->count, &row.row, &row.text);
         row = (SheetRow){0}) {
        sheet->rows = memory_reserve(sheet->rows, &capacity, (size_t)sheet->count + 1, sizeof row);
        sheet->rows[sheet->count++] = row;
        has_keys |= row.row.key != PRESS_NONE;
    }
    for (int32_t i = 0; has_keys && i < sheet->count; i++) {
        SheetRow *row = &sheet->rows[i];
        char key[KEY_NAME_SIZE];
        Text keyed = {0};
        key_spell(row->row.key, key);
        text_format(&keyed, "%s%-1s  " HANG_HERE "%s", row->row.is_inert ? IN_FAINT : IN_KEY, key,
                    text_string(&row->text));
        text_free(&row->text);
        row->text = keyed;
    }
    if (menu->heading) {
        menu->heading(ui, &sheet->heading);
    }
    if (menu->footnote) {
        menu->footnote(ui, &sheet->footnote);
    }
}

static Size measure(const Text *text, int32_t width) {
    return markup_measure(text_string(text), int_max(width, 1));
}

static int32_t natural_width(const MenuSheet *sheet) {
    int32_t width =
        int_max(measure(&sheet->heading, WIDEST).w, measure(&sheet->footnote, WIDEST).w);
    for (int32_t i = 0; i < sheet->count; i++) {
        width = int_max(width, MARKER_WIDTH + measure(&sheet->rows[i].text, WIDEST).w);
    }
    return int_clamp(width, (int32_t)strlen(sheet->menu->title) + 2, WIDEST);
}

static int32_t lines_of_section(const SheetRow *row, bool is_first) {
    const char *section = row->row.section;
    return !section ? 0 : (*section != '\0') + !is_first;
}

/* Returns the lines of the fullest page. */
static int32_t break_pages(MenuSheet *sheet, Rect list) {
    int32_t used = 0;
    int32_t most = 0;
    sheet->page_count = 1;
    for (int32_t i = 0; i < sheet->count; i++) {
        SheetRow *row = &sheet->rows[i];
        int32_t lines = int_clamp(measure(&row->text, list.w - MARKER_WIDTH).h, 1, list.h);
        if (used > 0 && used + lines_of_section(row, false) + lines > list.h) {
            sheet->page_count++;
            used = 0;
        }
        used += int_min(lines_of_section(row, used == 0), list.h - lines);
        row->page = sheet->page_count - 1;
        row->place = (Rect){list.x, list.y + used, list.w, lines};
        used += lines;
        most = int_max(most, used);
    }
    return most;
}

/* Takes that many lines from `spare`, or none if it has too few. */
static int32_t allot(int32_t *spare, int32_t lines) {
    lines = lines <= *spare ? lines : 0;
    *spare -= lines;
    return lines;
}

static int32_t lines_with_gap(const Text *text, int32_t width) {
    return text->length > 0 ? measure(text, width).h + 1 : 0;
}

/* On a small screen the rows come first, then the detail, the heading and the footnote. */
static void arrange(MenuSheet *sheet) {
    const Menu *menu = sheet->menu;
    Rect room =
        box_place(sheet->area, (Size){menu->width ? menu->width : natural_width(sheet), INT32_MAX});
    int32_t spare = room.h - int_min(FEWEST_LINES, sheet->count);
    int32_t detail = allot(&spare, menu->detail ? menu->detail_lines + 1 : 0);
    int32_t heading = allot(&spare, lines_with_gap(&sheet->heading, room.w));
    int32_t footnote = allot(&spare, lines_with_gap(&sheet->footnote, room.w));
    int32_t most = int_max(room.h - detail - heading - footnote, 1);
    Size picture = menu->picture_size;
    if (room.w - picture.w < NARROWEST_LIST || picture.h > most) {
        picture = (Size){0, 0};
    }
    Rect list = {room.x + picture.w, 0, room.w - picture.w, most};
    int32_t rows = break_pages(sheet, list);
    int32_t middle = int_max(rows, picture.h);
    Rect inside = box_place(sheet->area, (Size){room.w, heading + middle + footnote + detail});
    int32_t y = inside.y + heading;
    list.y = y + (middle - rows) / 2;
    break_pages(sheet, list);
    sheet->inside = inside;
    sheet->heading_place = (Rect){inside.x, inside.y, inside.w, heading - 1};
    sheet->picture_place = (Rect){inside.x, y, picture.w, picture.h};
    sheet->list_place = (Rect){list.x, list.y, list.w, rows};
    sheet->footnote_place = (Rect){inside.x, y + middle + 1, inside.w, footnote - 1};
    sheet->detail_place = (Rect){inside.x, y + middle + footnote + 1, inside.w, detail - 1};
}

MenuSheet menu_sheet_make(const Ui *ui, const Menu *menu, int32_t chosen) {
    Layout layout = ui_layout(ui);
    bool is_in_pane = menu->spares_map && !rect_is_empty(layout.pane);
    MenuSheet sheet = {.menu = menu,
                       .area = is_in_pane ? layout.pane : canvas_area(&layout, ui->viewpoint.size)};
    gather(&sheet, ui);
    sheet.chosen = int_clamp(chosen, 0, sheet.count - 1);
    arrange(&sheet);
    return sheet;
}

void menu_sheet_free(MenuSheet *sheet) {
    for (int32_t i = 0; i < sheet->count; i++) {
        text_free(&sheet->rows[i].text);
    }
    free(sheet->rows);
    text_free(&sheet->heading);
    text_free(&sheet->footnote);
}

static int32_t page_shown(const MenuSheet *sheet) {
    return sheet->count > 0 ? sheet->rows[sheet->chosen].page : 0;
}

static void draw_row(const MenuSheet *sheet, const SheetRow *row, Screen *screen) {
    Rect place = row->place;
    if (row->row.section && *row->row.section && place.y > sheet->list_place.y) {
        markup_print(screen, (Point){place.x, place.y - 1}, place.w, IN_FAINT "%s",
                     row->row.section);
    }
    markup_draw(screen, (Rect){place.x + MARKER_WIDTH, place.y, place.w - MARKER_WIDTH, place.h},
                text_string(&row->text), 0);
}

void menu_sheet_draw(const MenuSheet *sheet, const Ui *ui, Screen *screen) {
    const Menu *menu = sheet->menu;
    Text text = {0};
    if (!menu->spares_map && !menu->spares_light && ui_layout(ui).is_lit) {
        box_dim(screen, sheet->area);
    }
    box_draw(screen, sheet->area, sheet->inside, menu->title);
    markup_draw(screen, sheet->heading_place, text_string(&sheet->heading), 0);
    markup_draw(screen, sheet->footnote_place, text_string(&sheet->footnote), 0);
    if (!rect_is_empty(sheet->picture_place)) {
        menu->picture(screen, sheet->picture_place);
    }
    for (int32_t i = 0; i < sheet->count; i++) {
        if (sheet->rows[i].page == page_shown(sheet)) {
            draw_row(sheet, &sheet->rows[i], screen);
        }
    }
    if (sheet->count > 0) {
        box_choose(screen, sheet->rows[sheet->chosen].place);
    }
    if (sheet->count > 0 && !rect_is_empty(sheet->detail_place)) {
        box_rule(screen, sheet->inside, sheet->detail_place.y - 1);
        menu->detail(ui, sheet->rows[sheet->chosen].row.id, &text);
        markup_draw(screen, sheet->detail_place, text_string(&text), 0);
    }
    if (sheet->page_count > 1) {
        text_clear(&text);
        text_format(&text, IN_KEY " < " IN_TEXT "page %d of %d" IN_KEY " > ", page_shown(sheet) + 1,
                    sheet->page_count);
        box_caption(screen, sheet->area, sheet->inside, text.bytes);
    }
    text_free(&text);
}

int32_t menu_sheet_row_at(const MenuSheet *sheet, Point cell) {
    for (int32_t i = 0; i < sheet->count; i++) {
        if (sheet->rows[i].page == page_shown(sheet) && rect_contains(sheet->rows[i].place, cell)) {
            return i;
        }
    }
    return -1;
}

int32_t menu_sheet_turn(const MenuSheet *sheet, int32_t pages) {
    int32_t page = floor_mod(page_shown(sheet) + pages, sheet->page_count);
    int32_t first = 0;
    while (first < sheet->count - 1 && sheet->rows[first].page < page) {
        first++;
    }
    return first;
}
