/* A menu laid out for one frame: its text, and where each part of it stands. */
#pragma once

#include "ui/menu.h"

typedef struct {
    MenuRow row;
    Text text;
    int32_t page;
    Rect place; /* on its page, without the line of its section */
} SheetRow;

typedef struct {
    const Menu *menu;
    SheetRow *rows;
    int32_t count, chosen, page_count;
    Text heading, footnote;
    Rect area, inside;
    Rect heading_place, picture_place, list_place, footnote_place, detail_place;
} MenuSheet;

/* `chosen` is kept within the rows. */
MenuSheet menu_sheet_make(const Ui *ui, const Menu *menu, int32_t chosen);
void menu_sheet_free(MenuSheet *sheet);
void menu_sheet_draw(const MenuSheet *sheet, const Ui *ui, Screen *screen);
/* The row that is shown there, or -1. */
int32_t menu_sheet_row_at(const MenuSheet *sheet, Point cell);
/* The first row of the page that lies that many from the chosen row's, going round. */
int32_t menu_sheet_turn(const MenuSheet *sheet, int32_t pages);
