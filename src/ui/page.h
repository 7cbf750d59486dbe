/* Text to read, in a panel that scrolls; and the two plainest screens. */
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *title;
    /* Appends the markup, for a panel that has at most `width` columns. */
    void (*write)(const Ui *ui, int32_t width, Text *text);
    int32_t scroll; /* lines that are above the top; it may be past the end */
} Page;

/* Any key that does not scroll it closes it. */
void page_open(Ui *ui, Page page);
/* For a screen whose state is a Page. False if the key is not one that scrolls. */
bool page_scroll(const Ui *ui, Page *page, Key key);
void page_draw(const Ui *ui, const void *state, const Canvas *canvas);

/* Any text will do, of any number of lines. The title must outlive the screen. */
void page_open_bulletin(Ui *ui, const char *title, const char *lines);
void page_open_history(Ui *ui);
void page_open_overview(Ui *ui);
