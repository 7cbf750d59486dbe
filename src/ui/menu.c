/* The menus: items, gifts and layers. */
#include "ui/inner.h"
#include "view/markup.h"
#include "view/narrate.h"

/* The letters stop short of q. */
#define LETTERS 16

typedef struct {
    int32_t id;  /* an Item, an Upgrade or a layer */
    char letter; /* 0 if it has none */
} Entry;

/* An item keeps its letter for the whole game. False past the last. */
static bool nth_entry(const Ui *ui, int32_t nth, Entry *entry) {
    Upgrade offers[OFFER_COUNT];
    *entry = (Entry){nth, (char)(nth < LETTERS ? 'a' + nth : 0)};
    if (ui->prompt == PROMPT_LAYERS) {
        return nth < layers_count(game_map(&ui->game)->layers);
    }
    if (ui->prompt == PROMPT_UPGRADE) {
        bool exists = nth < game_offers(&ui->game, offers);
        entry->id = exists ? (int32_t)offers[nth] : 0;
        return exists;
    }
    for (int32_t item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (ui->game.pack[item] > 0 && nth-- == 0) {
            *entry = (Entry){item, (char)('a' + item - ITEM_SALVE)};
            return true;
        }
    }
    return false;
}

static void pick(Ui *ui, int32_t id) {
    if (ui->prompt == PROMPT_LAYERS) {
        Layers *layers = game_map(&ui->game)->layers;
        layers_show(layers, id, !layers_is_shown(layers, id));
        return;
    }
    ui->pending = ui->prompt == PROMPT_UPGRADE
                      ? (Action){.kind = ACTION_DESCEND, .upgrade = (Upgrade)id}
                      : (Action){.kind = ACTION_USE, .item = (Item)id};
    if (ui->game.rules->items[ui->pending.item].aimed) {
        cursor_open(ui, PROMPT_AIM);
    } else {
        ui_open(ui, PROMPT_NONE);
        ui_perform(ui, ui->pending);
    }
}

void menu_key(Ui *ui, Key key) {
    Entry entry;
    int32_t count = 0;
    for (; nth_entry(ui, count, &entry); count++) {
        if ((entry.letter && key == (Key)entry.letter) ||
            ((key == PRESS_ENTER || key == ' ') && count == ui->choice)) {
            pick(ui, entry.id);
            return;
        }
    }
    Direction direction;
    bool far;
    if (key == PRESS_ESCAPE || count == 0) {
        ui_open(ui, PROMPT_NONE);
    } else if (ui_key_direction(ui, key, &direction, &far)) {
        ui->choice = floor_mod(ui->choice + point_step((Point){0, 0}, direction).y, count);
    }
}

static void append_entry(const Ui *ui, int32_t id, Text *text) {
    const Game *game = &ui->game;
    if (ui->prompt == PROMPT_LAYERS) {
        const Layers *layers = game_map(game)->layers;
        text_format(text, IN_TEXT "[%c] ", layers_is_shown(layers, id) ? 'x' : ' ');
        text_append_safe(text, layers_name(layers, id));
        return;
    }
    Thing thing = {ui->prompt == PROMPT_ITEMS ? THING_ITEM : THING_UPGRADE, id};
    if (thing.kind == THING_ITEM) {
        markup_ink(text, INK_ITEM);
        text_format(text, "%c " IN_TITLE "%-9s" IN_TEXT "%2d  ", thing_lore(thing)->glyph,
                    thing_lore(thing)->name, game->pack[id]);
    } else {
        text_format(text, IN_TITLE "%-11s", thing_lore(thing)->name);
    }
    text_append(text, IN_TEXT HANG_HERE);
    narrate_lore(game->rules, thing, text);
}

static void append_gifts_held(const Game *game, Text *text) {
    const char *separator = "\n" IN_FAINT "Gifts: " HANG_HERE;
    for (Upgrade upgrade = UPGRADE_LUNGE; upgrade < UPGRADE_COUNT; upgrade++) {
        if (game_has_upgrade(game, upgrade)) {
            text_format(text, "%s%s", separator, upgrade_lore(upgrade)->name);
            separator = ", ";
        }
    }
}

void menu_draw(Ui *ui, Rect area) {
    Text text = {0};
    Entry entry;
    int32_t chosen_line = 0;
    for (int32_t i = 0; nth_entry(ui, i, &entry); i++) {
        text_format(&text, IN_KEY "%c %c ", i == ui->choice ? '>' : ' ',
                    entry.letter ? entry.letter : ' ');
        append_entry(ui, entry.id, &text);
        text_append(&text, "\n");
        chosen_line =
            i == ui->choice ? markup_measure(text.bytes, int_max(area.w - 4, 1)).h : chosen_line;
    }
    if (ui->prompt != PROMPT_LAYERS) {
        append_gifts_held(&ui->game, &text);
    }
    const char *title = ui->prompt == PROMPT_ITEMS     ? "Use or throw"
                        : ui->prompt == PROMPT_UPGRADE ? "Choose a gift for the way down"
                                                       : "Layers";
    panel_draw(&ui->screen, area, title, text_string(&text), chosen_line + 2 - area.h);
    text_free(&text);
}
