#include "ui/main_menu.h"

#include "base/memory.h"
#include "ui/book.h"
#include "ui/daily_menu.h"
#include "ui/emblem.h"
#include "ui/help.h"
#include "ui/menu.h"
#include "ui/new_run_menu.h"
#include "ui/quest_menu.h"
#include "ui/runs_menu.h"
#include "ui/settings_menu.h"

static void close_menu(Ui *ui) {
    stack_pop(&ui->stack);
}

static void quit(Ui *ui) {
    ui->wants_to_quit = true;
}

static const struct {
    Key key;
    const char *name;
    void (*open)(Ui *ui);
    const char *about;
    bool starts_group;
} entries[] = {
    {'c', "Continue", close_menu, "Back to this run.", false},
    {'n', "New run", new_run_menu_open,
     "Choose a hero, an Hour and a seed. This run stays saved, under Past runs.", true},
    {'d', "Daily run", daily_menu_open, "One dungeon and one hero a day, the same for everyone.",
     false},
    {'u', "Quests", quest_menu_open, "Adventures made by hand, and the tutorial.", false},
    {'p', "Past runs", runs_menu_open, "Carry on with an unfinished run, or watch any of them.",
     true},
    {'b', "The book", book_open, "All that you have met, in all your runs.", false},
    {'s', "Settings", settings_menu_open, "How the game looks.", true},
    {'?', "Help", help_open, "The keys, the signs on the map, and the mouse.", false},
    {PRESS_NONE, "Save and quit", quit, "Every turn is saved. Type obx to carry on.", false},
};

static bool entry_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    if ((size_t)nth >= COUNT_OF(entries)) {
        return false;
    }
    Key key = entries[nth].key ? entries[nth].key : keymap_key(&ui->keymap, VERB_QUIT, DIR_N, 0);
    *row = (MenuRow){nth, key, .section = entries[nth].starts_group ? "" : NULL};
    text_format(text, IN_TEXT "%s", entries[nth].name);
    return true;
}

static void pick(Ui *ui, int32_t nth) {
    entries[nth].open(ui);
}

static void describe(const Ui *ui, int32_t nth, Text *text) {
    (void)ui;
    text_format(text, IN_FAINT "%s", entries[nth].about);
}

void main_menu_open(Ui *ui) {
    static const Menu menu = {.title = "obx",
                              .keys = KEY_HINT("Enter", "or letter: choose")
                                  KEY_HINT("Esc", "continue"),
                              .row = entry_row,
                              .pick = pick,
                              .detail = describe,
                              .detail_lines = 2,
                              .picture = emblem_draw,
                              .picture_size = {EMBLEM_WIDTH, EMBLEM_HEIGHT},
                              .width = EMBLEM_WIDTH + 20,
                              .stays_open = true};
    menu_open(ui, &menu);
}
