#include "term/keyboard.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"

#define ESCAPE_DELAY_MS 25
#define ANSWER_DELAY_MS 250
/* Clear of the codes that curses gives to the extra keys of a terminfo entry. */
#define FIRST_OWN_CODE (KEY_MAX + 0x1000)
#define BACKGROUND_CODE (FIRST_OWN_CODE - 1)
#define SHIFTED(key) ((key) + PRESS_SHIFT)

/* terminfo lists one sequence a key, but what arrives depends on the keypad's mode, on tmux and on
 * how true TERM is. These mean the same on every terminal that sends them. Each follows an Escape.
 */
static const struct {
    Key key;
    const char *tails[5];
} sequences[] = {
    {PRESS_UP, {"[A", "OA"}},
    {PRESS_DOWN, {"[B", "OB"}},
    {PRESS_RIGHT, {"[C", "OC"}},
    {PRESS_LEFT, {"[D", "OD"}},
    {PRESS_HOME, {"[H", "OH", "[1~", "[7~"}},
    {PRESS_END, {"[F", "OF", "[4~", "[8~"}},
    {PRESS_PAGE_UP, {"[5~"}},
    {PRESS_PAGE_DOWN, {"[6~"}},
    {PRESS_CENTRE, {"[E", "OE", "[G"}},
    {SHIFTED(PRESS_UP), {"[1;2A", "[a", "O2x"}},
    {SHIFTED(PRESS_DOWN), {"[1;2B", "[b", "O2r"}},
    {SHIFTED(PRESS_RIGHT), {"[1;2C", "[c", "O2v"}},
    {SHIFTED(PRESS_LEFT), {"[1;2D", "[d", "O2t"}},
    {SHIFTED(PRESS_HOME), {"[1;2H", "[7$", "O2w"}},
    {SHIFTED(PRESS_END), {"[1;2F", "[8$", "O2q"}},
    {SHIFTED(PRESS_PAGE_UP), {"[5;2~", "[5$", "O2y"}},
    {SHIFTED(PRESS_PAGE_DOWN), {"[6;2~", "[6$", "O2s"}},
    {'0', {"Op"}},
    {'1', {"Oq"}},
    {'2', {"Or"}},
    {'3', {"Os"}},
    {'4', {"Ot"}},
    {'5', {"Ou"}},
    {'6', {"Ov"}},
    {'7', {"Ow"}},
    {'8', {"Ox"}},
    {'9', {"Oy"}},
    {'*', {"Oj"}},
    {'+', {"Ok"}},
    {',', {"Ol"}},
    {'-', {"Om"}},
    {'.', {"On"}},
    {'/', {"Oo"}},
    {PRESS_ENTER, {"OM"}},
};

static const struct {
    wint_t code;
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
    {KEY_SR, SHIFTED(PRESS_UP)},
    {KEY_SF, SHIFTED(PRESS_DOWN)},
    {KEY_SLEFT, SHIFTED(PRESS_LEFT)},
    {KEY_SRIGHT, SHIFTED(PRESS_RIGHT)},
    {KEY_SHOME, SHIFTED(PRESS_HOME)},
    {KEY_SEND, SHIFTED(PRESS_END)},
    {KEY_SPREVIOUS, SHIFTED(PRESS_PAGE_UP)},
    {KEY_SNEXT, SHIFTED(PRESS_PAGE_DOWN)},
    {KEY_ENTER, PRESS_ENTER},
    {KEY_BACKSPACE, PRESS_BACKSPACE},
};

void keyboard_start(void) {
    raw();
    noecho();
    nonl();
    nodelay(stdscr, true);
    typeahead(-1);
    keypad(stdscr, true);
    if (!getenv("ESCDELAY")) {
        set_escdelay(ESCAPE_DELAY_MS);
    }
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        for (const char *const *tail = sequences[i].tails; *tail; tail++) {
            char sequence[16];
            snprintf(sequence, sizeof sequence, "\x1b%s", *tail);
            define_key(sequence, FIRST_OWN_CODE + (int)i);
        }
    }
    define_key(BACKGROUND_ANSWER, BACKGROUND_CODE);
    /* Releases too: curses drops a press when an event that was not asked for comes with it. */
    mousemask(ALL_MOUSE_EVENTS, NULL);
    mouseinterval(0);
}

static Input key_input(Key key) {
    return (Input){.kind = key == PRESS_NONE ? INPUT_NONE : INPUT_KEY, .key = key};
}

static Input read_mouse(void) {
    Input input = {.kind = INPUT_NONE};
    MEVENT event;
    while (getmouse(&event) == OK) {
        if (event.bstate & (BUTTON1_PRESSED | BUTTON1_CLICKED)) {
            input = (Input){.kind = INPUT_CLICK, .cell = {event.x, event.y}};
        }
    }
    return input;
}

/* A character of a sequence that has begun, which may be a moment behind; 0 if none comes. */
static wint_t read_following(int delay_ms) {
    wint_t next = 0;
    timeout(delay_ms);
    int kind = get_wch(&next);
    timeout(0);
    return kind == OK ? next : 0;
}

/* It ends in a bell, or in Escape and a backslash. */
static void read_background(Background *background) {
    char colour[32] = "";
    for (size_t length = 0; length < sizeof colour - 1; length++) {
        wint_t next = read_following(ANSWER_DELAY_MS);
        if (next == 0 || next == '\a' || next == '\\') {
            break;
        }
        colour[length] = (char)next;
    }
    *background = background_from_answer(colour);
}

static Input from_code(wint_t code, Background *background) {
    if (code == BACKGROUND_CODE) {
        read_background(background);
    }
    if (code == KEY_MOUSE) {
        return read_mouse();
    }
    if (code >= FIRST_OWN_CODE && (size_t)code < FIRST_OWN_CODE + COUNT_OF(sequences)) {
        return key_input(sequences[code - FIRST_OWN_CODE].key);
    }
    for (size_t i = 0; i < COUNT_OF(curses_keys); i++) {
        if (curses_keys[i].code == code) {
            return key_input(curses_keys[i].key);
        }
    }
    return key_input(PRESS_NONE);
}

/* After an Escape: it is the key itself, or the start of a sequence that curses does not know. */
static Input from_escape(void) {
    wint_t next = 0;
    int kind = get_wch(&next);
    if (kind == OK && (next == '[' || next == 'O')) {
        /* Parameters, up to a final letter; rxvt ends some with a '$'. */
        do {
            next = read_following(ESCAPE_DELAY_MS);
        } while (next >= ' ' && next < '@' && next != '$');
        return key_input(PRESS_NONE);
    }
    if (kind == OK) {
        unget_wch((wchar_t)next);
    } else if (kind == KEY_CODE_YES) {
        ungetch((int)next);
    }
    return key_input(PRESS_ESCAPE);
}

Input keyboard_read(Background *background) {
    Input input = {.kind = INPUT_NONE};
    while (input.kind == INPUT_NONE) {
        wint_t value = 0;
        errno = 0;
        int kind = get_wch(&value);
        if (kind == ERR) {
            return (Input){.kind = errno == EIO ? INPUT_END : INPUT_NONE};
        }
        /* Codes and characters overlap: KEY_RESIZE is U+019A. */
        if (kind == KEY_CODE_YES) {
            input = from_code(value, background);
        } else {
            input = value == PRESS_ESCAPE ? from_escape()
                                          : key_input(key_from_character((uint32_t)value));
        }
    }
    return input;
}
