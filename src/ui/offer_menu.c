#include "ui/offer_menu.h"

#include "session/things.h"
#include "ui/confirm.h"
#include "ui/menu.h"

void offer_menu_append_gift(const RuleSet *rules, int32_t gift, Text *text) {
    const Lore *lore = things_lore(rules, THING_GIFT, gift);
    text_format(text, IN_TITLE "%-10s " IN_TEXT HANG_HERE, lore->name);
    things_describe(rules, (Thing){THING_GIFT, gift}, text);
    if (lore->family) {
        text_format(text, IN_FAINT " (%s)", lore->family);
    }
}

void offer_menu_append_held(const Ui *ui, Text *text) {
    const Percept *percept = session_percept(ui->session);
    for (int32_t i = 0; i < percept->gift_count; i++) {
        text_format(text, "%s%s", i == 0 ? "\n" IN_FAINT "Gifts: " HANG_HERE : ", ",
                    things_name(ui->session->rules, THING_GIFT, percept->gifts[i]));
    }
}

static bool offer_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const Percept *percept = session_percept(ui->session);
    if (nth >= percept->offer_count) {
        return false;
    }
    *row = (MenuRow){.id = percept->offers[nth], .key = menu_letter(nth)};
    offer_menu_append_gift(ui->session->rules, row->id, text);
    return true;
}

static void append_destination(const Ui *ui, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Percept *percept = session_percept(ui->session);
    if (percept->goal_count > 0 && percept->goals[0].biome) {
        Thing biome = {THING_BIOME, percept->goals[0].biome};
        text_format(text, IN_TITLE "To the %s. " IN_FAINT, rules->lore(biome)->name);
        things_describe(rules, biome, text);
        text_append(text, "\n\n");
    }
}

static void descend_with(Ui *ui, int32_t gift) {
    confirm_or_perform(ui, (Action){.kind = ACTION_DESCEND, .thing = {THING_GIFT, gift}});
}

void offer_menu_open_stairs(Ui *ui) {
    static const Menu menu = {.title = "Choose a gift for the way down",
                              .keys = KEY_HINT("Letter or Enter", "take it and descend")
                                  KEY_HINT("Esc", "stay"),
                              .row = offer_row,
                              .pick = descend_with,
                              .heading = append_destination,
                              .footnote = offer_menu_append_held};
    menu_open(ui, &menu);
}

static void append_price(const Ui *ui, Text *text) {
    const Percept *percept = session_percept(ui->session);
    if (percept->offer_price > 0) {
        text_format(text, "%sOne of these for %d wax. You have %d.\n\n",
                    percept->offer_price > percept->wax ? IN_BAD : IN_WARNING, percept->offer_price,
                    percept->wax);
    } else {
        text_append(text, IN_GOOD "It costs no wax.\n\n");
    }
}

static void take(Ui *ui, int32_t gift) {
    confirm_or_perform(ui, (Action){.kind = ACTION_TAKE, .thing = {THING_GIFT, gift}});
}

void offer_menu_open_underfoot(Ui *ui) {
    static const Menu menu = {.title = "Choose a gift",
                              .keys =
                                  KEY_HINT("Letter or Enter", "take it") KEY_HINT("Esc", "leave"),
                              .row = offer_row,
                              .pick = take,
                              .heading = append_price,
                              .footnote = offer_menu_append_held};
    menu_open(ui, &menu);
}
