#include "ui/settings_menu.h"

#include <string.h>

#include "base/memory.h"
#include "ui/menu.h"
#include "ui/page.h"
#include "ui/wording.h"

#define CHOICE_LIMIT 7

static void spell_theme(const Settings *settings, Text *text) {
    text_append(text, settings->theme_chosen ? theme_name(settings->theme) : "auto");
}

static void spell_colours(const Settings *settings, Text *text) {
    const char *name = "auto";
    for (int32_t i = 0; i < PALETTE_DEPTHS; i++) {
        name = palette_depth(i) == settings->colours ? palette_depth_name(i) : name;
    }
    text_append(text, name);
}

static void spell_animations(const Settings *settings, Text *text) {
    text_append(text, settings->animates ? "on" : "off");
}

static void spell_zoom(const Settings *settings, Text *text) {
    text_format(text, settings->zoom.w ? "%dx%d" : "auto", settings->zoom.w, settings->zoom.h);
}

static void spell_minimap(const Settings *settings, Text *text) {
    text_format(text, settings->minimap_scale ? "%d" : "auto", settings->minimap_scale);
}

static void spell_pane(const Settings *settings, Text *text) {
    text_append(text, settings->pane_on_left ? "left" : "right");
}

static void spell_ascii(const Settings *settings, Text *text) {
    text_append(text, settings->ascii ? "on" : "off");
}

static const struct {
    const char *name, *label;
    void (*spell)(const Settings *settings, Text *text);
    const char *choices[CHOICE_LIMIT]; /* then NULL */
    const char *about;
} options[] = {
    {"theme",
     "Theme",
     spell_theme,
     {"auto", "dark", "light", "colour-blind", "mono"},
     "Auto is dark or light, to suit the terminal's background."},
    {"colours",
     "Colours",
     spell_colours,
     {"auto", "24-bit", "256", "16", "8", "none"},
     "Auto is as many as the terminal says that it has."},
    {"animations",
     "Animations",
     spell_animations,
     {"on", "off"},
     "Arrows, charges and blasts. Any key cuts one short."},
    {"zoom",
     "Zoom",
     spell_zoom,
     {"auto", "1x1", "2x1", "4x2"},
     "The columns and rows of a tile. 2x1 is square."},
    {"minimap",
     "Minimap",
     spell_minimap,
     {"auto", "1", "2", "4", "8", "16"},
     "How many tiles wide each block of the minimap is."},
    {"pane", "Pane", spell_pane, {"right", "left"}, "The side for the minimap and the gauges."},
    {"ascii", "ASCII only", spell_ascii, {"off", "on"}, "For a font that lacks some of the signs."},
};

static void spell(const Ui *ui, int32_t nth, Text *text) {
    Settings defaults;
    settings_init(&defaults);
    options[nth].spell(ui->host->settings ? ui->host->settings : &defaults, text);
}

static bool option_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    if ((size_t)nth >= COUNT_OF(options)) {
        return false;
    }
    Text value = {0};
    *row = (MenuRow){.id = nth};
    spell(ui, nth, &value);
    wording_choice(options[nth].label, value.bytes, text);
    text_free(&value);
    return true;
}

/* A value that only the file can give steps as if it were the first. */
static const char *neighbour(const Ui *ui, int32_t nth, int32_t step) {
    const char *const *choices = options[nth].choices;
    Text value = {0};
    int32_t count = 1;
    int32_t current = 0;
    spell(ui, nth, &value);
    for (; choices[count]; count++) {
        current = strcmp(choices[count], value.bytes) == 0 ? count : current;
    }
    text_free(&value);
    return choices[floor_mod(current + step, count)];
}

static void adjust(Ui *ui, int32_t nth, int32_t step) {
    Host *host = ui->host;
    Error error;
    if (!host->change_setting) {
        text_append(&ui->notice, IN_WARNING "A script always has the default settings.");
        return;
    }
    if (!host->change_setting(host, options[nth].name, neighbour(ui, nth, step), &error)) {
        Text why = {0};
        text_format(&why, "This holds only until you quit: %s", error.message);
        page_open_bulletin(ui, "Not saved", why.bytes);
        text_free(&why);
    }
    ui->viewpoint.minimap_scale = ui->session->rules->manners.minimap_scale;
    ui_apply_settings(ui, host->settings);
}

static void pick(Ui *ui, int32_t nth) {
    adjust(ui, nth, 1);
}

static void describe(const Ui *ui, int32_t nth, Text *text) {
    (void)ui;
    text_format(text,
                IN_TEXT "%s\n" IN_FAINT "Kept in " SETTINGS_FILE_NAME
                        ", where keys can be changed too.",
                options[nth].about);
}

void settings_menu_open(Ui *ui) {
    static const Menu menu = {.title = "Settings",
                              .keys =
                                  KEY_HINT("Arrows", "choose and change") KEY_HINT("Esc", "back"),
                              .row = option_row,
                              .pick = pick,
                              .adjust = adjust,
                              .detail = describe,
                              .detail_lines = 4,
                              .width = 40,
                              .stays_open = true,
                              .spares_light = true};
    menu_open(ui, &menu);
}
