#include "support/emulator.h"

#include <stdlib.h>
#include <vterm.h>

#include "base/memory.h"

struct Emulator {
    VTerm *vterm;
    VTermScreen *screen;
    Size size;
    bool alternate_screen, cursor_hidden, mouse;
    size_t answer_length;
};

static int note_property(VTermProp property, VTermValue *value, void *context) {
    Emulator *emulator = context;
    if (property == VTERM_PROP_ALTSCREEN) {
        emulator->alternate_screen = value->boolean;
    } else if (property == VTERM_PROP_CURSORVISIBLE) {
        emulator->cursor_hidden = !value->boolean;
    } else if (property == VTERM_PROP_MOUSE) {
        emulator->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    }
    return 1;
}

static void note_answer(const char *bytes, size_t length, void *context) {
    (void)bytes;
    ((Emulator *)context)->answer_length = length;
}

Emulator *emulator_new(Size size) {
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Emulator *emulator = memory_new(1, sizeof *emulator);
    emulator->size = size;
    emulator->vterm = vterm_new(size.h, size.w);
    vterm_set_utf8(emulator->vterm, 1);
    vterm_output_set_callback(emulator->vterm, note_answer, emulator);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, 1);
    vterm_screen_reset(emulator->screen, 1);
    return emulator;
}

void emulator_free(Emulator *emulator) {
    vterm_free(emulator->vterm);
    free(emulator);
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t length) {
    vterm_input_write(emulator->vterm, bytes, length);
}

void emulator_resize(Emulator *emulator, Size size) {
    emulator->size = size;
    vterm_set_size(emulator->vterm, size.h, size.w);
}

static Colour colour_number(const VTermColor *colour) {
    bool is_default = VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour);
    if (is_default) {
        return COLOUR_DEFAULT;
    }
    return VTERM_COLOR_IS_RGB(colour)
               ? RGB(colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue)
               : colour->indexed.idx;
}

Paint emulator_cell(const Emulator *emulator, Point cell) {
    VTermScreenCell found = {0};
    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = cell.y, .col = cell.x}, &found);
    return (Paint){.glyph = found.chars[0] ? found.chars[0] : ' ',
                   .foreground = colour_number(&found.fg),
                   .background = colour_number(&found.bg),
                   .bold = found.attrs.bold,
                   .reverse = found.attrs.reverse,
                   .underline = found.attrs.underline != 0};
}

void emulator_to_text(const Emulator *emulator, Text *text) {
    for (int32_t y = 0; y < emulator->size.h; y++) {
        for (int32_t x = 0; x < emulator->size.w; x++) {
            text_append_character(text, emulator_cell(emulator, (Point){x, y}).glyph);
        }
        text_append(text, "\n");
    }
}

Point emulator_cursor(const Emulator *emulator) {
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->vterm), &at);
    return emulator->cursor_hidden ? (Point){-1, -1} : (Point){at.col, at.row};
}

bool emulator_is_at_rest(const Emulator *emulator) {
    /* The ordinary keypad sends one digit, the application keypad a sequence; so does a paste in
     * brackets. */
    vterm_keyboard_key(emulator->vterm, VTERM_KEY_KP_1, VTERM_MOD_NONE);
    vterm_keyboard_start_paste(emulator->vterm);
    return !emulator->alternate_screen && !emulator->cursor_hidden && !emulator->mouse &&
           emulator->answer_length == 1;
}
