#include "term/controls.h"

#include "base/clock.h"
#include "term/danger.h"

/* Input that has piled up is all taken before a frame is drawn, but never more than this. */
#define INPUTS_A_FRAME 256

static bool is_quit(const Ui *ui, Key key) {
    return keymap_verb(&ui->keymap, key) == VERB_QUIT;
}

/* It may be an Escape that a slow line has joined to the next key, so it closes and it quits. */
static void press_with_alt(Ui *ui, Key key) {
    if (ui->stack.count > 1) {
        ui_key(ui, PRESS_ESCAPE);
    } else if (!is_quit(ui, key)) {
        ui_say(ui, INK_TEXT, "Alt and a key does nothing.");
    }
    ui->wants_to_quit |= is_quit(ui, key);
}

static bool turn_wheel(Ui *ui, Key key) {
    bool scrolls = stack_top(&ui->stack)->type->scrolls;
    if (scrolls) {
        ui_key(ui, key);
    }
    return scrolls;
}

static void press(Ui *ui, Input input) {
    if (input.kind == INPUT_CLICK) {
        ui_click(ui, input.cell);
    } else {
        ui_key(ui, input.key);
    }
}

/* A key or a click. */
static void play(Controls *controls, Input input) {
    Ui *ui = controls->ui;
    if (!ui->session->rules->manners.drops_keys) {
        press(ui, input);
        return;
    }
    Danger before;
    Danger after;
    danger_assess(&before, session_percept(ui->session));
    press(ui, input);
    danger_assess(&after, session_percept(ui->session));
    if (danger_is_new(&before, &after)) {
        brake_apply(&controls->brake, input.key, clock_ms());
        controls->has_told_of_drop = false;
    }
}

static bool play_doubted(Controls *controls) {
    Key key = controls->doubted;
    if (key != PRESS_NONE) {
        controls->doubted = controls->brake.key = PRESS_NONE;
        play(controls, (Input){.kind = INPUT_KEY, .key = key});
    }
    return key != PRESS_NONE;
}

static bool drop(Controls *controls) {
    bool tells = !controls->has_told_of_drop && controls->ui->session->now.status == GAME_PLAYING;
    if (tells) {
        ui_say(controls->ui, INK_WARNING, "Danger! Keys typed ahead were dropped.");
    }
    controls->has_told_of_drop = true;
    controls->doubted = PRESS_NONE;
    return tells;
}

/* This and the next return whether the frame may have changed. */
static bool take_press(Controls *controls, Input input) {
    bool has_played = input.key != controls->doubted && play_doubted(controls);
    BrakeVerdict verdict = is_quit(controls->ui, input.key)
                               ? BRAKE_PASS
                               : brake_judge(&controls->brake, input.key, clock_ms());
    if (verdict == BRAKE_DROP) {
        return drop(controls) || has_played;
    }
    if (verdict == BRAKE_DOUBT) {
        controls->doubted = input.key;
        return false;
    }
    play(controls, input);
    return true;
}

static bool take(Controls *controls, Input input) {
    Ui *ui = controls->ui;
    take_back_follow(&controls->earlier, ui, input);
    switch (input.kind) {
    case INPUT_KEY:
    case INPUT_CLICK:
        return take_press(controls, input);
    case INPUT_ALT_KEY:
        press_with_alt(ui, input.key);
        return true;
    case INPUT_HOVER:
        ui_hover(ui, input.cell);
        return true;
    case INPUT_WHEEL:
        return turn_wheel(ui, input.key);
    case INPUT_PASTE:
        ui_paste(ui, input.text);
        return true;
    case INPUT_TAKE_BACK:
        return true;
    case INPUT_RESIZE:
        ui_resize(ui, terminal_size(controls->terminal));
        return true;
    case INPUT_END:
        play_doubted(controls);
        ui->wants_to_quit = true;
        return true;
    default:
        return false;
    }
}

/* Takes the first input and what has piled up behind it. False if the frame is as it was. */
static bool take_pile(Controls *controls, Input input) {
    bool has_changed = false;
    for (int32_t taken = 1; input.kind != INPUT_NONE; taken++) {
        has_changed |= take(controls, input);
        if (controls->ui->wants_to_quit || controls->ui->request.kind || taken == INPUTS_A_FRAME) {
            return true;
        }
        input = terminal_read(controls->terminal, 0);
    }
    controls->brake.is_unseen = false;
    return has_changed;
}

/* Until the doubted key counts as a press. */
static int32_t doubt_left(const Controls *controls) {
    return controls->doubted == PRESS_NONE ? TERMINAL_WAIT_FOR_EVER
                                           : clock_until(controls->brake.key_ms + BRAKE_REPEAT_MS);
}

bool controls_take(Controls *controls, int32_t timeout_ms) {
    int64_t deadline = clock_ms() + timeout_ms;
    terminal_follow_pointer(controls->terminal,
                            stack_top(&controls->ui->stack)->type->hover != NULL);
    for (;;) {
        int32_t left = timeout_ms == TERMINAL_WAIT_FOR_EVER ? timeout_ms : clock_until(deadline);
        int32_t wait = controls->brake.is_unseen ? 0 : terminal_sooner(left, doubt_left(controls));
        if (take_pile(controls, terminal_read(controls->terminal, wait))) {
            return true;
        }
        if (doubt_left(controls) == 0) {
            play_doubted(controls);
            take_pile(controls, terminal_read(controls->terminal, 0));
            return true;
        }
        if (left == 0) {
            return false;
        }
    }
}

void controls_free(Controls *controls) {
    take_back_free(&controls->earlier);
}
