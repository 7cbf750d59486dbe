#include "ui/pack_menu.h"

#include "session/things.h"
#include "ui/answer.h"
#include "ui/confirm.h"
#include "ui/cursor.h"
#include "ui/menu.h"
#include "ui/offer_menu.h"

static void use(Ui *ui, int32_t item) {
    if (things_is_aimed(ui->session->rules, item)) {
        cursor_open_aim(ui, item);
    } else {
        confirm_or_perform(ui, (Action){.kind = ACTION_USE, .thing = {THING_ITEM, item}});
    }
}

void pack_menu_use_slot(Ui *ui, int32_t slot) {
    const Percept *percept = session_percept(ui->session);
    if (slot < percept->slot_count && percept->pack[slot].item) {
        use(ui, percept->pack[slot].item);
    } else {
        answer_decline(ui, "that slot is empty");
    }
}

static void append_item(const RuleSet *rules, PackSlot slot, Text *text) {
    const Lore *lore = things_lore(rules, THING_ITEM, slot.item);
    markup_ink(text, INK_ITEM);
    text_format(text, "%c " IN_TITLE "%-9s" IN_TEXT "%2d  " HANG_HERE, lore->glyph, lore->name,
                slot.count);
    things_describe(rules, (Thing){THING_ITEM, slot.item}, text);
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

static bool slot_or_gift_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const Percept *percept = session_percept(ui->session);
    int32_t gift = nth - percept->slot_count;
    if (gift < 0 || gift >= percept->gift_count) {
        return slot_row(ui, nth, row, text);
    }
    row->is_inert = true;
    offer_menu_append_gift(ui->session->rules, percept->gifts[gift], text);
    return true;
}

static void append_moves(const Ui *ui, Text *text) {
    const RuleSet *rules = ui->session->rules;
    const Percept *percept = session_percept(ui->session);
    for (int32_t i = 0; i < percept->move_count; i++) {
        Thing move = {THING_MOVE, percept->moves[i].move};
        text_format(text, "\n    " IN_TITLE "%-10s " IN_FAINT HANG_HERE, rules->lore(move)->name);
        things_describe(rules, move, text);
    }
}

void pack_menu_open(Ui *ui) {
    static const Menu by_letter = {.title = "Use or throw",
                                   .keys =
                                       KEY_HINT("Letter or Enter", "use") KEY_HINT("Esc", "close"),
                                   .row = slot_row,
                                   .pick = use,
                                   .footnote = offer_menu_append_held};
    static const Menu by_slot = {.title = "Pack and gifts",
                                 .keys =
                                     KEY_HINT("Letter or Enter", "use") KEY_HINT("Esc", "close"),
                                 .row = slot_or_gift_row,
                                 .pick = use,
                                 .footnote = append_moves};
    if (ui->session->rules->manners.has_pack_keys) {
        menu_open(ui, &by_slot);
    } else if (session_percept(ui->session)->slot_count > 0) {
        menu_open(ui, &by_letter);
    } else {
        answer_decline(ui, "you carry nothing");
    }
}

static void append_item_underfoot(const Ui *ui, Text *text) {
    text_append(text, "    ");
    append_item(ui->session->rules, (PackSlot){session_percept(ui->session)->item_underfoot, 1},
                text);
    text_append(text, "\n\n" IN_FAINT "To take it, leave one of these:\n");
}

static void leave(Ui *ui, int32_t item) {
    confirm_or_perform(ui, (Action){.kind = ACTION_SWAP, .thing = {THING_ITEM, item}});
}

void pack_menu_open_swap(Ui *ui) {
    static const Menu menu = {.title = "Swap",
                              .keys = KEY_HINT("Letter or Enter", "leave it")
                                  KEY_HINT("Esc", "keep all"),
                              .row = slot_row,
                              .pick = leave,
                              .heading = append_item_underfoot};
    menu_open(ui, &menu);
}
