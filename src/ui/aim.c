#include "ui/aim.h"

#include "session/things.h"
#include "ui/answer.h"
#include "ui/confirm.h"
#include "ui/cursor.h"
#include "view/foresight.h"
#include "view/scene.h"

#define AIM_RADIUS 8

typedef struct {
    int32_t item;
    Point at;
    int32_t next_target;
} Aim;

static Action throw_of(const Aim *aim) {
    return (Action){.kind = ACTION_USE, .target = aim->at, .thing = {THING_ITEM, aim->item}};
}

static bool has_slots(const Ui *ui) {
    return ui->session->rules->manners.has_pack_keys;
}

static bool is_among(const Point *points, int32_t count, Point p) {
    for (int32_t i = 0; i < count; i++) {
        if (point_equal(points[i], p)) {
            return true;
        }
    }
    return false;
}

static int32_t add_monsters(Ui *ui, int32_t item, bool takes_strikers, Point *targets) {
    const Percept *percept = session_percept(ui->session);
    int32_t count = 0;
    for (int32_t i = 0; i < percept->monster_count; i++) {
        bool is_striker = has_slots(ui) && percept->monsters[i].threat > 0 && percept->danger > 0;
        Aim aim = {.item = item, .at = percept->monsters[i].at};
        if (is_striker == takes_strikers &&
            (!has_slots(ui) || session_check(ui->session, throw_of(&aim)) == REFUSAL_NONE)) {
            targets[count++] = aim.at;
        }
    }
    return count;
}

/* Monsters, nearest first. With slots, only those in reach, those that are about to strike before
 * the rest, and then whatever else is worth it. */
static int32_t list_targets(Ui *ui, int32_t item, Point targets[LEGAL_ACTION_LIMIT]) {
    int32_t count = add_monsters(ui, item, true, targets);
    count += add_monsters(ui, item, false, targets + count);
    Action actions[LEGAL_ACTION_LIMIT];
    int32_t legal = has_slots(ui) ? session_legal_actions(ui->session, actions) : 0;
    for (int32_t i = 0; i < legal && count < LEGAL_ACTION_LIMIT; i++) {
        if (actions[i].kind == ACTION_USE && actions[i].thing.id == item &&
            !is_among(targets, count, actions[i].target)) {
            targets[count++] = actions[i].target;
        }
    }
    return count;
}

static void go_to_next_target(Ui *ui, Aim *aim) {
    Point targets[LEGAL_ACTION_LIMIT];
    int32_t count = list_targets(ui, aim->item, targets);
    if (count > 0) {
        aim->next_target %= count;
        aim->at = targets[aim->next_target++];
    }
}

/* A throw that would be refused leaves the cursor open. */
static void let_fly(Ui *ui, Aim aim) {
    if (session_check(ui->session, throw_of(&aim)) == REFUSAL_NONE) {
        stack_pop(&ui->stack);
        confirm_or_perform(ui, throw_of(&aim));
    }
}

/* The item in the slot that the verb uses; else 0. */
static int32_t item_of_verb(const Percept *percept, Verb verb) {
    for (int32_t slot = 0; slot < int_min(percept->slot_count, KEYED_SLOTS); slot++) {
        if (verb == verb_of_slot(slot)) {
            return percept->pack[slot].item;
        }
    }
    return 0;
}

/* The key that began a throw ends it, so a slot's key twice throws at the nearest monster; but
 * never at one's own feet. Another slot's key aims that item instead. */
static void take_key(Ui *ui, void *state, Key key) {
    Aim *aim = state;
    const Percept *percept = session_percept(ui->session);
    const Binding *binding = keymap_find(&ui->keymap, key);
    Verb verb = binding ? binding->verb : VERB_COUNT;
    int32_t item = item_of_verb(percept, verb);
    bool is_shortcut = verb == VERB_WAIT || verb == VERB_USE || item == aim->item;
    bool is_at_feet = has_slots(ui) && point_equal(aim->at, percept->at);
    if (key == PRESS_ENTER || (is_shortcut && !is_at_feet)) {
        let_fly(ui, *aim);
    } else if (key == PRESS_TAB || key == ' ') {
        go_to_next_target(ui, aim);
    } else if (binding && verb_has_directions(verb)) {
        aim->at = cursor_step(aim->at, binding, rect_around(percept->at, AIM_RADIUS));
    } else if (item && things_is_aimed(ui->session->rules, item)) {
        aim->item = item;
    } else if (key == PRESS_ESCAPE || verb == VERB_LOOK) {
        stack_pop(&ui->stack);
    }
}

static bool point_at(Ui *ui, Aim *aim, Point screen_cell) {
    Layout layout = ui_layout(ui);
    Point tile;
    bool is_on_map = layout_tile_at(&layout, screen_cell, &tile);
    if (is_on_map) {
        aim->at = tile;
    }
    return is_on_map;
}

/* Only a throw that has been shown is made. */
static void take_click(Ui *ui, void *state, Point screen_cell) {
    Aim *aim = state;
    Point before = aim->at;
    if (!point_at(ui, aim, screen_cell)) {
        stack_pop(&ui->stack);
    } else if (point_equal(before, aim->at)) {
        let_fly(ui, *aim);
    }
}

static void take_hover(Ui *ui, void *state, Point screen_cell) {
    point_at(ui, state, screen_cell);
}

static void preview_throw(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Aim *aim = state;
    Session *session = ui->session;
    Refusal refusal = session_check(session, throw_of(aim));
    Preview preview;
    text_format(text, IN_TITLE "Aim the %s. ", things_name(session->rules, THING_ITEM, aim->item));
    if (refusal != REFUSAL_NONE) {
        text_format(text, IN_WARNING "No: %s. ", refusal);
    } else if (session_preview(session, throw_of(aim), &preview)) {
        text_append(text,
                    point_equal(aim->at, session->now.at) ? IN_WARNING "At your own feet. " : "");
        foresight_draw(canvas->screen, canvas->layout, session, &preview);
        foresight_tell(session->rules, &preview, text);
    }
    if (has_slots(ui)) {
        text_append(text, IN_FAINT);
        things_describe(session->rules, throw_of(aim).thing, text);
    }
    scene_put(canvas->screen, canvas->layout, aim->at, (ScreenCell){.ink = INK_CURSOR});
}

void aim_or_use(Ui *ui, int32_t item) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .hover = take_hover,
                                    .keys = KEY_HINT("Enter", "do it") KEY_HINT("Esc", "cancel")
                                        KEY_HINT("Arrows", "aim") KEY_HINT("Tab", "next target"),
                                    .prompt = preview_throw};
    if (things_is_aimed(ui->session->rules, item)) {
        Aim aim = {.item = item, .at = ui->session->now.at};
        go_to_next_target(ui, &aim);
        stack_push(&ui->stack, &type, &aim, sizeof aim);
    } else {
        confirm_or_perform(ui, (Action){.kind = ACTION_USE, .thing = {THING_ITEM, item}});
    }
}

void aim_or_use_slot(Ui *ui, int32_t slot) {
    const Percept *percept = session_percept(ui->session);
    if (slot < percept->slot_count && percept->pack[slot].item) {
        aim_or_use(ui, percept->pack[slot].item);
    } else {
        answer_decline(ui, "that slot is empty");
    }
}
