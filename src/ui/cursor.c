#include "ui/cursor.h"

#include "view/describe.h"
#include "view/scene.h"

#define LEAP 8

typedef struct {
    Verb verb; /* that opened it */
    Point at;
    Point centre; /* of the camera, which follows the keys but not the pointer */
    int32_t next_sight;
} Cursor;

/* Monsters, nearest first; then items and the ways on. False past the last. */
static bool go_to_sight(Cursor *cursor, const Percept *percept, int32_t nth) {
    if (nth < percept->monster_count) {
        cursor->at = percept->monsters[nth].at;
        return true;
    }
    nth -= percept->monster_count;
    if (nth >= percept->find_count + percept->goal_count) {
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
    cursor->centre = cursor->at;
}

static Point within(Rect bounds, Point p) {
    return (Point){int_clamp(p.x, bounds.x, bounds.x + bounds.w - 1),
                   int_clamp(p.y, bounds.y, bounds.y + bounds.h - 1)};
}

Point cursor_step(Point at, const Binding *step, Rect bounds) {
    for (int32_t i = 0; i < (step->verb == VERB_RUN ? LEAP : 1); i++) {
        at = within(bounds, point_step(at, step->direction));
    }
    return at;
}

/* Someone who only watches goes nowhere. */
static void choose(Ui *ui, Point at, Verb verb) {
    stack_pop(&ui->stack);
    if (!ui->spectating || verb == VERB_PIN) {
        command_carry_out(ui, &(Command){.verb = verb, .point = at});
    }
}

static Verb purpose_of(const Cursor *cursor) {
    return cursor->verb == VERB_LOOK ? VERB_GOTO : cursor->verb;
}

static void take_key(Ui *ui, void *state, Key key) {
    Cursor *cursor = state;
    const Percept *percept = session_percept(ui->session);
    const Binding *binding = keymap_find(&ui->keymap, key);
    Verb verb = binding ? binding->verb : VERB_COUNT;
    if (key == PRESS_ENTER || verb == VERB_WAIT || verb == purpose_of(cursor)) {
        choose(ui, cursor->at, purpose_of(cursor));
    } else if (key == PRESS_TAB || key == ' ') {
        go_to_next_sight(cursor, percept);
    } else if (binding && verb_has_directions(verb)) {
        cursor->centre = cursor->at = cursor_step(cursor->at, binding, percept->bounds);
    } else if (verb == VERB_PIN || verb == VERB_GOTO) {
        choose(ui, cursor->at, verb);
    } else if ((verb == VERB_STAIRS || verb == VERB_DESCEND) && percept->goal_count > 0) {
        cursor->centre = cursor->at = within(percept->bounds, percept->goals[0].at);
    } else if (key == PRESS_ESCAPE || verb == VERB_LOOK) {
        stack_pop(&ui->stack);
    }
}

static bool point_at(Ui *ui, Cursor *cursor, Point screen_cell) {
    Layout layout = ui_layout(ui);
    Point tile;
    bool is_on_map = layout_tile_at(&layout, screen_cell, &tile);
    if (is_on_map) {
        cursor->at = within(session_percept(ui->session)->bounds, tile);
    }
    return is_on_map;
}

/* Where there is something to read first, it takes a second click, or the pointer's resting. */
static void take_click(Ui *ui, void *state, Point screen_cell) {
    Cursor *cursor = state;
    Point before = cursor->at;
    if (!point_at(ui, cursor, screen_cell)) {
        stack_pop(&ui->stack);
    } else if (point_equal(before, cursor->at) || cursor->verb != VERB_LOOK) {
        choose(ui, cursor->at, purpose_of(cursor));
    }
}

static void take_hover(Ui *ui, void *state, Point screen_cell) {
    point_at(ui, state, screen_cell);
}

static Point camera_target(const void *state) {
    return ((const Cursor *)state)->centre;
}

static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    static const char *const keys[VERB_COUNT] = {
        [VERB_LOOK] = KEY_HINT("Esc", "done") KEY_HINT("Arrows", "look")
            KEY_HINT("Tab", "next thing") KEY_HINT("Enter", "go there"),
        [VERB_GOTO] = KEY_HINT("Enter", "go there") KEY_HINT("Esc", "cancel")
            KEY_HINT("Arrows", "choose") KEY_HINT("Shift", "leap"),
        [VERB_PIN] = KEY_HINT("Enter", "pin a camera") KEY_HINT("Esc", "cancel")
            KEY_HINT("Arrows", "choose") KEY_HINT("Shift", "leap")};
    (void)ui, (void)width;
    text_append(text, keys[((const Cursor *)state)->verb]);
}

static void describe(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Cursor *cursor = state;
    describe_cell(ui->session, cursor->at, text);
    scene_put(canvas->screen, canvas->layout, cursor->at, (ScreenCell){.ink = INK_CURSOR});
}

void cursor_open(Ui *ui, Verb verb) {
    static const ScreenType type = {.key = take_key,
                                    .click = take_click,
                                    .hover = take_hover,
                                    .camera_target = camera_target,
                                    .footer = write_footer,
                                    .prompt = describe};
    Cursor cursor = {.verb = verb, .at = ui->session->now.at, .centre = ui->session->now.at};
    if (verb == VERB_LOOK) {
        go_to_next_sight(&cursor, session_percept(ui->session));
    }
    stack_push(&ui->stack, &type, &cursor, sizeof cursor);
}
