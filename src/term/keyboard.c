#include "term/keyboard.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/words.h"

/* Bytes that are closer than this were not typed one by one. */
#define BREATH_MS 25
/* Once the line has been seen to split a sequence. */
#define SLOW_LINE_DELAY_MS 100
/* For a key after Escape that could also begin a sequence. */
#define INTRODUCER_DELAY_MS 250
/* So that endless noise cannot keep signals waiting. */
#define BYTES_A_READ 4096

static const struct {
    int code;
    Key key;
} curses_keys[] = {
    {KEY_UP, PRESS_UP},
    {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},
    {KEY_RIGHT, PRESS_RIGHT},
    {KEY_HOME, PRESS_HOME},
    {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP},
    {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_A1, PRESS_HOME},
    {KEY_A3, PRESS_PAGE_UP},
    {KEY_B2, PRESS_CENTRE},
    {KEY_BEG, PRESS_CENTRE},
    {KEY_C1, PRESS_END},
    {KEY_C3, PRESS_PAGE_DOWN},
    {KEY_SR, PRESS_UP + PRESS_SHIFT},
    {KEY_SF, PRESS_DOWN + PRESS_SHIFT},
    {KEY_SLEFT, PRESS_LEFT + PRESS_SHIFT},
    {KEY_SRIGHT, PRESS_RIGHT + PRESS_SHIFT},
    {KEY_SHOME, PRESS_HOME + PRESS_SHIFT},
    {KEY_SEND, PRESS_END + PRESS_SHIFT},
    {KEY_SPREVIOUS, PRESS_PAGE_UP + PRESS_SHIFT},
    {KEY_SNEXT, PRESS_PAGE_DOWN + PRESS_SHIFT},
    {KEY_ENTER, PRESS_ENTER},
    {KEY_BACKSPACE, PRESS_BACKSPACE},
};

static Match find_in_terminfo(const char *bytes, Key *key) {
    int code = key_defined(bytes);
    if (code == ERR) {
        return MATCH_BEGUN;
    }
    *key = PRESS_NONE;
    for (size_t i = 0; i < COUNT_OF(curses_keys); i++) {
        if (curses_keys[i].code == code) {
            *key = curses_keys[i].key;
        }
    }
    return code == 0 || code == KEY_MOUSE ? MATCH_NONE : MATCH_WHOLE;
}

void keyboard_start(Keyboard *keyboard) {
    raw();
    noecho();
    nonl();
    typeahead(-1);
    keypad(stdscr, true);
    *keyboard = (Keyboard){.decoder.find = find_in_terminfo, .escape_delay_ms = BREATH_MS};
    const char *chosen = getenv("ESCDELAY");
    if (chosen) {
        word_to_int(chosen, 0, INT16_MAX, &keyboard->escape_delay_ms);
    }
}

int32_t keyboard_patience(const Keyboard *keyboard) {
    Key held = decoder_held_key(&keyboard->decoder);
    if (held == PRESS_NONE) {
        return -1;
    }
    int32_t delay = held == PRESS_ESCAPE ? keyboard->escape_delay_ms : INTRODUCER_DELAY_MS;
    return clock_until(keyboard->last_byte_ms + delay);
}

/* One byte at a time, so that what is typed after `q` is left for the shell. */
static bool feed_byte(Keyboard *keyboard) {
    uint8_t byte;
    ssize_t length = read(STDIN_FILENO, &byte, 1);
    if (length != 1) {
        return length < 0 && (errno == EINTR || errno == EAGAIN);
    }
    /* A byte that was waiting while the program was busy is not late. */
    int64_t now = clock_ms();
    bool is_late = keyboard->has_run_dry && now - keyboard->last_byte_ms >= BREATH_MS;
    keyboard->has_run_dry = false;
    keyboard->last_byte_ms = now;
    decoder_feed(&keyboard->decoder, byte, is_late);
    return true;
}

static bool has_byte(void) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

Input keyboard_read(Keyboard *keyboard) {
    Input input = decoder_next(&keyboard->decoder);
    for (int32_t count = 0; input.kind == INPUT_NONE && count < BYTES_A_READ; count++) {
        if (!has_byte()) {
            keyboard->has_run_dry = true;
            if (keyboard_patience(keyboard) == 0) {
                decoder_release(&keyboard->decoder);
            }
            return decoder_next(&keyboard->decoder);
        }
        if (!feed_byte(keyboard)) {
            return (Input){.kind = INPUT_END};
        }
        input = decoder_next(&keyboard->decoder);
    }
    if (input.kind == INPUT_TAKE_BACK) {
        keyboard->escape_delay_ms = int_max(keyboard->escape_delay_ms, SLOW_LINE_DELAY_MS);
    }
    return input;
}
