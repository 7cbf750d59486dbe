/* The one menu widget. A menu is a table: its rows are asked for afresh for each key and frame, so
 * it keeps nothing but which one is chosen. */
#pragma once

#include "ui/ui.h"

typedef struct {
    int32_t id;
    Key key;             /* picks it at once; PRESS_NONE if none does */
    bool is_inert;       /* it can be read, but not picked */
    const char *section; /* a line above it, which may be empty; or NULL */
} MenuRow;

/* Only `title`, `keys`, `row` and `pick` are required. */
typedef struct {
    const char *title;
    const char *keys; /* for the footer */
    /* False past the last. `text` gets the row's markup. */
    bool (*row)(const Ui *ui, int32_t nth, MenuRow *row, Text *text);
    /* The menu has closed by then, unless it `stays_open`. */
    void (*pick)(Ui *ui, int32_t id);
    /* The row that is chosen when it opens, if not the top one. */
    int32_t (*first_choice)(const Ui *ui);
    /* Left and right on the chosen row: a step of -1 or 1. */
    void (*adjust)(Ui *ui, int32_t id, int32_t step);
    /* It sees each key first, with the chosen row. True if it took it. */
    bool (*take_key)(Ui *ui, int32_t id, Key key);
    void (*paste)(Ui *ui, const char *text);

    /* Markup above and below the rows. */
    void (*heading)(const Ui *ui, Text *text);
    void (*footnote)(const Ui *ui, Text *text);
    /* About the chosen row, in `detail_lines` under a rule. */
    void (*detail)(const Ui *ui, int32_t id, Text *text);
    int32_t detail_lines;
    /* A picture to the left of the rows, where there is room for one of that size. */
    void (*picture)(Screen *screen, Rect area);
    Size picture_size;
    int32_t width; /* 0: what its text needs */

    bool stays_open;
    bool spares_light; /* the game behind it is not dimmed */
    bool spares_map;   /* it stands in the pane, where there is one */
    bool turns_pages;  /* PgUp and PgDn go by pages, Home and End to its ends */
    bool reads_runs;   /* the host replays past runs while it is open */
} Menu;

/* The table must outlive the screen. */
void menu_open(Ui *ui, const Menu *menu);
/* a, b, c and so on; PRESS_NONE from where the key that quits would come. */
Key menu_letter(int32_t nth);
