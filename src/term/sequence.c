#include "term/sequence.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define SHIFTED(key) ((key) + PRESS_SHIFT)
#define OLD_MOUSE_OFFSET 32

/* The first number of a mouse report. */
enum {
    MOUSE_LEFT = 0,
    MOUSE_RIGHT = 2,
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65
};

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

/* Reports count columns and rows from 1. */
static Input from_mouse(int32_t button, int32_t column, int32_t row) {
    Point cell = {column - 1, row - 1};
    if (cell.x < 0 || cell.y < 0) {
        return (Input){0};
    }
    switch (button & ~MOUSE_MODIFIERS) {
    case MOUSE_LEFT:
        return (Input){.kind = INPUT_CLICK, .cell = cell};
    case MOUSE_RIGHT:
        return (Input){.kind = INPUT_KEY, .key = PRESS_ESCAPE};
    case MOUSE_WHEEL_UP:
        return (Input){.kind = INPUT_WHEEL, .key = PRESS_UP};
    case MOUSE_WHEEL_DOWN:
        return (Input){.kind = INPUT_WHEEL, .key = PRESS_DOWN};
    default:
        return (Input){.kind = button & MOUSE_MOTION ? INPUT_HOVER : INPUT_NONE, .cell = cell};
    }
}

/* "button;column;rowM". A release ends in a small m, and means nothing. */
static Input from_report(const char *report) {
    int32_t numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        size_t digits = strspn(report, "0123456789");
        if (digits < 1 || digits > 5 || report[digits] != ";;M"[i]) {
            return (Input){0};
        }
        numbers[i] = (int32_t)strtol(report, NULL, 10);
        report += digits + 1;
    }
    return from_mouse(numbers[0], numbers[1], numbers[2]);
}

Input sequence_meaning(const char *tail) {
    if (strncmp(tail, "[<", 2) == 0) {
        return from_report(tail + 2);
    }
    for (size_t i = 0; i < COUNT_OF(sequences); i++) {
        for (const char *const *known = sequences[i].tails; *known; known++) {
            if (strcmp(*known, tail) == 0) {
                return (Input){.kind = INPUT_KEY, .key = sequences[i].key};
            }
        }
    }
    return (Input){0};
}

Input sequence_old_mouse(const char bytes[3]) {
    return from_mouse((uint8_t)bytes[0] - OLD_MOUSE_OFFSET, (uint8_t)bytes[1] - OLD_MOUSE_OFFSET,
                      (uint8_t)bytes[2] - OLD_MOUSE_OFFSET);
}
