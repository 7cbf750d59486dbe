/* Keys, apart from any terminal: a character, or one of the names below. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Key;

enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 0x1b,
    PRESS_BACKSPACE = 0x7f,
    /* Past the end of Unicode, in the order of Direction. */
    PRESS_UP = 0x110000,
    PRESS_PAGE_UP,
    PRESS_RIGHT,
    PRESS_PAGE_DOWN,
    PRESS_DOWN,
    PRESS_END,
    PRESS_LEFT,
    PRESS_HOME,
    PRESS_CENTRE, /* the middle of the numpad */
    /* Added to one of the eight above. */
    PRESS_SHIFT = 0x200000
};

/* Ctrl and a letter. */
#define PRESS_CONTROL(letter) ((Key)(letter) % 32)

#define KEY_NAME_SIZE 16

/* Reads one key as scripts and the settings file spell it: a character, or a name such as <Up>,
 * <S-Left>, <Esc>, <lt> or <C-p>, in any case. Returns the bytes taken, 0 if it is no key. */
size_t key_parse(const char *text, Key *key);
/* The nth name that may stand in angle brackets, for suggestions; NULL past the last. */
const char *key_known_name(size_t nth);
/* The key that sends this character: terminals differ over Enter and Backspace. */
Key key_from_character(uint32_t character);
/* For people: "k", "Up", "Space", "Ctrl-P"; "" for PRESS_NONE. */
void key_spell(Key key, char name[KEY_NAME_SIZE]);
