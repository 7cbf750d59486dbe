/* The last screen laid out and drawn. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Session *shown;
    int32_t ago;    /* in actions, from the end */
    int32_t scroll; /* of the story */
} LastView;

typedef struct {
    Rect area, inside;
    Rect map, dots, turn; /* empty on a small screen, where the story tells of the turn too */
    Rect story;
} LastSheet;

LastSheet last_sheet_make(const Ui *ui);
/* The scroll that shows the end of the story. */
int32_t last_sheet_last_scroll(const Ui *ui, const LastView *view, const LastSheet *sheet);
void last_sheet_draw(const Ui *ui, const LastView *view, Screen *screen);
