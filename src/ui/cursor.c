#include "ui/cursor.h"

#include "session/things.h"
#include "ui/confirm.h"
#include "view/describe.h"
#include "view/foresight.h"
#include "view/scene.h"

#define LEAP 8
#define AIM_RADIUS 8

typedef struct {
    Verb verb;    /* that opened it; VERB_USE is aiming */
    int32_t item; /* that is aimed */
    Point at;
    int32_t next_sight;
} Cursor;

/* Monsters, nearest first; then, unless aiming, items and the ways on. False past the last. */
static bool go_to_sight(Cursor *cursor, const Percept *percept, int32_t nth) {
    if (nth < percept->monster_count) {
        cursor->at = percept->monsters[nth].at;
        return true;
    }
    nth -= percept->monster_count;
    if (cursor->verb == VERB_USE || nth >= percept->find_count + percept->goal_count) {
        return false;
    }
    cursor->at = nth < percept->find_count ? percept->finds[nth].at
                                           : percept->goals[nth - percept->find_count].at;
    return true;
}

static void go_to_next_sight(Cursor *cursor, const Percept *percept) {
    if (!go_to_sight(cursor, percept, cursor->next_sight++)) {
        cursor->next_sight = go_to_sight(cursor, percept, 0) ? 1 : 0;
    }
}

static void move_to(Cursor *cursor, const Percept *percept, Point p) {
    Rect bounds = cursor->verb == VERB_USE ? rect_around(percept->at, AIM_RADIUS) : percept->bounds;
    cursor->at = (Point){int_clamp(p.x, bounds.x, bounds.x + bounds.w - 1),
                         int_clamp(p.y, bounds.y, bounds.y + bounds.h - 1)};
}

static Action throw_of(const Cursor *cursor) {
    return (Action){.kind = ACTION_USE, .target = cursor->at, .thing = {THING_ITEM, cursor->item}};
}

/* A throw that would be refused leaves the cursor open. */
static void choose(Ui *ui, Cursor cursor, Verb verb) {
    if (verb != VERB_USE) {
        stack_pop(&ui->stack);
        command_carry_out(ui, &(Command){.verb = verb, .point = cursor.at});
    } else if (session_check(ui->session, throw_of(&cursor)) == REFUSAL_NONE) {
        stack_pop(&ui->stack);
        confirm_or_perform(ui, throw_of(&cursor));
    }
}

static Verb purpose_of(const Cursor *cursor) {
    return cursor->verb == VERB_LOOK ? VERB_GOTO : cursor->verb;
}

/* The key that began a throw ends it, so a slot's key twice throws at the nearest monster. */
static bool is_slot_of_item(const Percept *percept, Verb verb, int32_t item) {
    for (int32_t slot = 0; slot < int_min(percept->slot_count, KEYED_SLOTS); slot++) {
        if (verb == verb_of_slot(slot) && item && percept->pack[slot].item == item) {
            return true;
        }
    }
    return false;
}

static void take_key(Ui *ui, void *state, Key key) {
    Cursor *cursor = state;
    const Percept *percept = session_percept(ui->session);
    const Binding *binding = keymap_find(&ui->keymap, key);
    Verb verb = binding ? binding->verb : VERB_COUNT;
    bool is_aiming = cursor->verb == VERB_USE;
    if (key == PRESS_ENTER || verb == VERB_WAIT || verb == purpose_of(cursor) ||
        is_slot_of_item(percept, verb, cursor->item)) {
        choose(ui, *cursor, purpose_of(cursor));
    } else if (key == PRESS_TAB || key == ' ') {
        go_to_next_sight(cursor, percept);
    } else if (verb == VERB_MOVE || verb == VERB_RUN) {
        for (int32_t i = 0; i < (verb == VERB_RUN ? LEAP : 1); i++) {
            move_to(cursor, percept, point_step(cursor->at, binding->direction));
        }
    } else if (!is_aiming && (verb == VERB_PIN || verb == VERB_GOTO)) {
        choose(ui, *cursor, verb);
    } else if (!is_aiming && (verb == VERB_STAIRS || verb == VERB_DESCEND) &&
               percept->goal_count > 0) {
        move_to(cursor, percept, percept->goals[0].at);
    } else if (key == PRESS_ESCAPE || verb == VERB_LOOK) {
        stack_pop(&ui->stack);
    }
}

/* Where there is something to read first, it takes a second click. */
static void take_click(Ui *ui, void *state, Point screen_cell) {
    Cursor *cursor = state;
    Layout layout = ui_layout(ui);
    Point tile;
    if (!layout_tile_at(&layout, screen_cell, &tile)) {
        stack_pop(&ui->stack);
        return;
    }
    bool is_repeat = point_equal(tile, cursor->at);
    move_to(cursor, session_percept(ui->session), tile);
    if (is_repeat || cursor->verb == VERB_GOTO || cursor->verb == VERB_PIN) {
        choose(ui, *cursor, purpose_of(cursor));
    }
}

static Point camera_target(const void *state) {
    return ((const Cursor *)state)->at;
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    static const char *const keys[VERB_COUNT] = {
        [VERB_LOOK] = KEY_HINT("Esc", "done") KEY_HINT("Arrows", "look")
            KEY_HINT("Tab", "next thing") KEY_HINT("Enter", "go there"),
        [VERB_GOTO] = KEY_HINT("Enter", "go there") KEY_HINT("Esc", "cancel")
            KEY_HINT("Arrows", "choose") KEY_HINT("Shift", "leap"),
        [VERB_PIN] = KEY_HINT("Enter", "pin a camera") KEY_HINT("Esc", "cancel")
            KEY_HINT("Arrows", "choose") KEY_HINT("Shift", "leap"),
        [VERB_USE] = KEY_HINT("Enter", "do it") KEY_HINT("Esc", "cancel") KEY_HINT("Arrows", "aim")
            KEY_HINT("Tab", "next monster")};
    (void)ui, (void)width;
    text_append(text, keys[((const Cursor *)state)->verb]);
}

static void describe(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Cursor *cursor = state;
    describe_cell(ui->session, cursor->at, text);
    scene_put(canvas->screen, canvas->layout, cursor->at, (ScreenCell){.ink = INK_CURSOR});
}

static void preview_throw(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Cursor *cursor = state;
    Session *session = ui->session;
    Refusal refusal = session_check(session, throw_of(cursor));
    Preview preview;
    text_format(text, IN_TITLE "Aim the %s. ",
                things_name(session->rules, THING_ITEM, cursor->item));
    if (refusal != REFUSAL_NONE) {
        text_format(text, IN_WARNING "No: %s.", refusal);
    } else if (session_preview(session, throw_of(cursor), &preview)) {
        foresight_draw(canvas->screen, canvas->layout, session, &preview);
        foresight_tell(session->rules, &preview, text);
    }
    scene_put(canvas->screen, canvas->layout, cursor->at, (ScreenCell){.ink = INK_CURSOR});
}

void cursor_open(Ui *ui, Verb verb) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .camera_target = camera_target,
                                    .footer = write_footer,
                                    .prompt = describe};
    Cursor cursor = {.verb = verb, .at = ui->session->now.at};
    if (verb == VERB_LOOK) {
        go_to_next_sight(&cursor, session_percept(ui->session));
    }
    stack_push(&ui->stack, &type, &cursor, sizeof cursor);
}

void cursor_open_aim(Ui *ui, int32_t item) {
    static const ScreenType type = {
        .key = take_key, .click = take_click, .footer = write_footer, .prompt = preview_throw};
    Cursor cursor = {.verb = VERB_USE, .item = item, .at = ui->session->now.at};
    go_to_next_sight(&cursor, session_percept(ui->session));
    stack_push(&ui->stack, &type, &cursor, sizeof cursor);
}
