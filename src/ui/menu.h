/* The one menu widget. A menu is a table: its rows are asked for afresh for each key and frame, so
 * it keeps nothing but which one is chosen. */
#pragma once

#include "ui/ui.h"

typedef struct {
    int32_t id;
    Key key;       /* picks it at once; PRESS_NONE if none does */
    bool is_inert; /* it can be read, but not picked */
} MenuRow;

typedef struct {
    const char *title;
    const char *keys; /* for the footer */
    /* False past the last. `text` gets the row's markup. */
    bool (*row)(const Ui *ui, int32_t nth, MenuRow *row, Text *text);
    /* The menu has closed by then, unless it `stays_open`. */
    void (*pick)(Ui *ui, int32_t id);
    /* Markup above and below the rows; either may be NULL. */
    void (*heading)(const Ui *ui, Text *text);
    void (*footnote)(const Ui *ui, Text *text);
    bool stays_open;
    bool spares_map; /* it stands in the pane, where there is one */
} Menu;

/* The table must outlive the screen. */
void menu_open(Ui *ui, const Menu *menu);
/* a, b, c and so on; PRESS_NONE from where the key that quits would come. */
Key menu_letter(int32_t nth);
