#include "ui/offer_menu.h"

#include <string.h>

#include "session/things.h"
#include "ui/confirm.h"
#include "ui/menu.h"
#include "ui/wording.h"

/* A row's id is its gift, or this less the index of another way down. */
#define OTHER_WAY (-1)

void offer_menu_append_held(const Ui *ui, Text *text) {
    const Percept *percept = session_percept(ui->session);
    text_append(text, percept->gift_count > 0 ? IN_TEXT "You hold\n" : "");
    wording_build(ui->session->rules, percept->gifts, percept->gift_count, text);
}

/* Then the heading has named it. */
static bool is_family_of_stairs(const Percept *percept, const char *family) {
    const Goal *goal = &percept->goals[0];
    return percept->goal_count > 0 && point_equal(goal->at, percept->at) && goal->family &&
           strcmp(goal->family, family) == 0;
}

static bool gift_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Percept *percept = session_percept(ui->session);
    if (nth >= percept->offer_count) {
        return false;
    }
    Thing gift = {THING_GIFT, percept->offers[nth]};
    Thing crown = {THING_GIFT, percept->crowns[nth]};
    const char *family = rules->lore(gift)->family;
    *row = (MenuRow){gift.id, menu_letter(nth), .section = nth > 0 && family ? "" : NULL};
    wording_entry(rules, gift, wording_name_width(rules, THING_GIFT), text);
    if (family && !is_family_of_stairs(percept, family)) {
        text_append(text, IN_FAINT " (");
        text_append_capital(text, family);
        text_append(text, ")");
    }
    if (crown.id) {
        text_format(text, IN_GOOD " With it comes %s. ", rules->lore(crown)->name);
        things_describe(rules, crown, text);
    }
    return true;
}

static void append_way(const RuleSet *rules, Goal goal, Text *text) {
    text_format(text, "the %s", things_name(rules, THING_BIOME, goal.biome));
    if (goal.family) {
        text_append(text, ", with gifts of ");
        text_append_capital(text, goal.family);
    }
    text_append(text, ". ");
}

/* The first goal is the one underfoot. */
static bool gift_or_way_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const Percept *percept = session_percept(ui->session);
    int32_t way = 1 + nth - percept->offer_count;
    if (way < 1) {
        return gift_row(ui, nth, row, text);
    }
    if (way >= percept->goal_count || !percept->goals[way].biome || !percept->goals[way].family) {
        return false;
    }
    Key key = way == 1 ? keymap_key(&ui->keymap, VERB_STAIRS, DIR_N, 0) : PRESS_NONE;
    *row = (MenuRow){OTHER_WAY - way, key, .section = way == 1 ? "" : NULL};
    text_append(text, IN_TEXT "Walk to the other stairs: ");
    append_way(ui->session->rules, percept->goals[way], text);
    return true;
}

static void append_destination(const Ui *ui, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Percept *percept = session_percept(ui->session);
    if (percept->goal_count > 0 && percept->goals[0].biome) {
        text_append(text, IN_TITLE "Down to ");
        append_way(rules, percept->goals[0], text);
        text_append(text, "\n" IN_FAINT);
        things_describe(rules, (Thing){THING_BIOME, percept->goals[0].biome}, text);
    }
}

static void descend_or_walk(Ui *ui, int32_t id) {
    if (id > 0) {
        confirm_or_perform(ui, (Action){.kind = ACTION_DESCEND, .thing = {THING_GIFT, id}});
    } else {
        Point other = session_percept(ui->session)->goals[OTHER_WAY - id].at;
        command_carry_out(ui, &(Command){.verb = VERB_GOTO, .point = other});
    }
}

void offer_menu_open_stairs(Ui *ui) {
    static const Menu menu = {.title = "Choose a gift for the way down",
                              .keys = KEY_HINT("Enter", "or letter: take it and descend")
                                  KEY_HINT("Esc", "stay"),
                              .row = gift_or_way_row,
                              .pick = descend_or_walk,
                              .heading = append_destination,
                              .footnote = offer_menu_append_held};
    menu_open(ui, &menu);
}

static void append_price(const Ui *ui, Text *text) {
    const Percept *percept = session_percept(ui->session);
    int32_t price = percept->offer_price;
    if (price > percept->wax) {
        text_format(text, IN_BAD "One of these for %d wax, but you have only %d.", price,
                    percept->wax);
    } else if (price > 0) {
        text_format(text, IN_WARNING "One of these for %d wax, which would leave you %d.", price,
                    percept->wax - price);
    } else {
        text_append(text, IN_GOOD "It costs no wax.");
    }
    text_append(text, IN_FAINT " Taking it is a turn.");
}

static void take(Ui *ui, int32_t gift) {
    confirm_or_perform(ui, (Action){.kind = ACTION_TAKE, .thing = {THING_GIFT, gift}});
}

void offer_menu_open_underfoot(Ui *ui) {
    static const Menu menu = {.title = "Choose a gift",
                              .keys = KEY_HINT("Enter", "or letter: take it")
                                  KEY_HINT("Esc", "leave it for now"),
                              .row = gift_row,
                              .pick = take,
                              .heading = append_price,
                              .footnote = offer_menu_append_held};
    menu_open(ui, &menu);
}
