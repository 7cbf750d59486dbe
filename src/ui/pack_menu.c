#include "ui/pack_menu.h"

#include "ui/aim.h"
#include "ui/answer.h"
#include "ui/confirm.h"
#include "ui/direction.h"
#include "ui/menu.h"
#include "ui/offer_menu.h"
#include "ui/wording.h"
#include "view/pane.h"

/* A row's id is its item, or this less the index of a hero's move. */
#define FIRST_MOVE (-1)
#define GLYPH_WIDTH 2

static int32_t name_width(const RuleSet *rules) {
    return int_max(wording_name_width(rules, THING_ITEM),
                   wording_name_width(rules, THING_GIFT) - GLYPH_WIDTH);
}

static void append_item(const RuleSet *rules, PackSlot slot, Text *text) {
    if (!rules->manners.has_pack_keys) {
        text_format(text, IN_TEXT "%2d ", slot.count);
    }
    wording_entry(rules, (Thing){THING_ITEM, slot.item}, name_width(rules), text);
}

/* Where slots have no keys, a kind of item keeps its letter for the whole game. */
static Key key_of_slot(const Ui *ui, int32_t slot, int32_t item) {
    if (!ui->session->rules->manners.has_pack_keys) {
        return menu_letter(item - 1);
    }
    return slot < KEYED_SLOTS ? keymap_key(&ui->keymap, verb_of_slot(slot), DIR_N, 0) : PRESS_NONE;
}

static bool slot_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const Percept *percept = session_percept(ui->session);
    if (nth >= percept->slot_count) {
        return false;
    }
    PackSlot slot = percept->pack[nth];
    *row = (MenuRow){slot.item, key_of_slot(ui, nth, slot.item), .is_inert = !slot.item};
    if (slot.item) {
        append_item(ui->session->rules, slot, text);
    } else {
        text_append(text, IN_FAINT "  empty");
    }
    return true;
}

static void move_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const RuleSet *rules = ui->session->rules;
    MoveGauge gauge = session_percept(ui->session)->moves[nth];
    Verb verb = nth == 0 ? VERB_FIRST_MOVE : VERB_SECOND_MOVE;
    *row = (MenuRow){FIRST_MOVE - nth, keymap_key(&ui->keymap, verb, DIR_N, 0),
                     .section = nth == 0 ? "Moves" : NULL};
    wording_entry(rules, (Thing){THING_MOVE, gauge.move}, name_width(rules) + GLYPH_WIDTH, text);
    if (gauge.wax > 0) {
        text_format(text, IN_FAINT " Costs %d wax.", gauge.wax);
    }
    if (gauge.wait > 0) {
        text_format(text, IN_WARNING " Ready in %d.", gauge.wait);
    }
}

static bool belonging_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Percept *percept = session_percept(ui->session);
    int32_t move = nth - percept->slot_count;
    int32_t gift = move - percept->move_count;
    if (move < 0) {
        return slot_row(ui, nth, row, text);
    }
    if (gift < 0) {
        move_row(ui, move, row, text);
    } else if (gift < percept->gift_count) {
        *row = (MenuRow){.is_inert = true, .section = gift == 0 ? "Gifts" : NULL};
        wording_entry(rules, (Thing){THING_GIFT, percept->gifts[gift]},
                      name_width(rules) + GLYPH_WIDTH, text);
    }
    return gift < percept->gift_count;
}

static void use(Ui *ui, int32_t id) {
    if (id > 0) {
        aim_or_use(ui, id);
    } else {
        direction_open(ui, FIRST_MOVE - id);
    }
}

static void append_gauges(const Ui *ui, Text *text) {
    pane_summary(session_percept(ui->session), text);
}

/* The key that opened it closes it. */
static bool close_on_own_key(Ui *ui, int32_t id, Key key) {
    (void)id;
    bool closes = keymap_verb(&ui->keymap, key) == VERB_USE;
    if (closes) {
        stack_pop(&ui->stack);
    }
    return closes;
}

void pack_menu_open(Ui *ui) {
    static const char keys[] = KEY_HINT("Enter", "or letter: use") KEY_HINT("Esc", "close");
    static const Menu by_letter = {.title = "Use or throw",
                                   .keys = keys,
                                   .row = slot_row,
                                   .pick = use,
                                   .footnote = offer_menu_append_held};
    static const Menu by_slot = {.title = "Pack",
                                 .keys = keys,
                                 .row = belonging_row,
                                 .pick = use,
                                 .take_key = close_on_own_key,
                                 .heading = append_gauges,
                                 .turns_pages = true};
    if (ui->session->rules->manners.has_pack_keys) {
        menu_open(ui, &by_slot);
    } else if (session_percept(ui->session)->slot_count > 0) {
        menu_open(ui, &by_letter);
    } else {
        answer_decline(ui, "you carry nothing");
    }
}

static void append_item_underfoot(const Ui *ui, Text *text) {
    text_append(text, IN_FAINT "Here ");
    append_item(ui->session->rules, (PackSlot){session_percept(ui->session)->item_underfoot, 1},
                text);
}

static bool swap_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    bool exists = slot_row(ui, nth, row, text);
    row->is_inert |= row->id == session_percept(ui->session)->item_underfoot;
    row->section = nth == 0 ? "To take it, leave one of these here. That is a turn." : NULL;
    return exists;
}

static void leave(Ui *ui, int32_t item) {
    confirm_or_perform(ui, (Action){.kind = ACTION_SWAP, .thing = {THING_ITEM, item}});
}

void pack_menu_open_swap(Ui *ui) {
    static const Menu menu = {.title = "Swap",
                              .keys = KEY_HINT("Enter", "or letter: leave it")
                                  KEY_HINT("Esc", "keep what you have"),
                              .row = swap_row,
                              .pick = leave,
                              .heading = append_item_underfoot};
    menu_open(ui, &menu);
}
