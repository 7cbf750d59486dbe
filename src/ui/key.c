#include "ui/key.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

/* Where a key has two names, people are shown the first. */
static const struct {
    const char *name;
    Key key;
} names[] = {
    {"Up", PRESS_UP},
    {"Down", PRESS_DOWN},
    {"Left", PRESS_LEFT},
    {"Right", PRESS_RIGHT},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"PgUp", PRESS_PAGE_UP},
    {"PageUp", PRESS_PAGE_UP},
    {"PgDn", PRESS_PAGE_DOWN},
    {"PageDown", PRESS_PAGE_DOWN},
    {"Centre", PRESS_CENTRE},
    {"Center", PRESS_CENTRE},
    {"Esc", PRESS_ESCAPE},
    {"Escape", PRESS_ESCAPE},
    {"Enter", PRESS_ENTER},
    {"CR", PRESS_ENTER},
    {"Return", PRESS_ENTER},
    {"Tab", PRESS_TAB},
    {"BS", PRESS_BACKSPACE},
    {"Backspace", PRESS_BACKSPACE},
    {"Space", ' '},
    {"lt", '<'},
    {"gt", '>'},
    {"Hash", '#'},
    {"Semicolon", ';'},
};

Key key_from_character(uint32_t character) {
    switch (character) {
    case '\r':
        return PRESS_ENTER;
    case '\b':
        return PRESS_BACKSPACE;
    default:
        return character;
    }
}

static Key find_name(const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strlen(names[i].name) == length && strncasecmp(names[i].name, name, length) == 0) {
            return names[i].key;
        }
    }
    return PRESS_NONE;
}

static bool is_ascii_letter(char c) {
    return (unsigned char)c < 0x80 && isalpha((unsigned char)c);
}

/* What stands between the angle brackets. */
static Key parse_name(const char *name, size_t length) {
    if (length == 3 && strncasecmp(name, "C-", 2) == 0 && is_ascii_letter(name[2])) {
        return key_from_character(PRESS_CONTROL(name[2]));
    }
    if (length > 2 && strncasecmp(name, "S-", 2) == 0) {
        Key key = find_name(name + 2, length - 2);
        return key >= PRESS_UP && key <= PRESS_HOME ? key + PRESS_SHIFT : PRESS_NONE;
    }
    return find_name(name, length);
}

size_t key_parse(const char *text, Key *key) {
    *key = PRESS_NONE;
    if (text[0] == '<' && is_ascii_letter(text[1])) {
        const char *end = memchr(text, '>', strnlen(text, KEY_NAME_SIZE));
        if (end) {
            *key = parse_name(text + 1, (size_t)(end - text) - 1);
        }
        return *key == PRESS_NONE ? 0 : (size_t)(end - text) + 1;
    }
    if (!*text) {
        return 0;
    }
    uint32_t character;
    size_t length = text_decode(text, strnlen(text, KEY_NAME_SIZE), &character);
    if (text_character_width(character) < 0) {
        return 0;
    }
    *key = character;
    return length;
}

const char *key_known_name(size_t nth) {
    return nth < COUNT_OF(names) ? names[nth].name : NULL;
}

void key_spell(Key key, char name[KEY_NAME_SIZE]) {
    if (key != ' ' && text_character_width(key) > 0) {
        Text text = {0};
        text_append_character(&text, key);
        snprintf(name, KEY_NAME_SIZE, "%s", text_string(&text));
        text_free(&text);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == (key & ~(Key)PRESS_SHIFT)) {
            snprintf(name, KEY_NAME_SIZE, "%s%s", key & PRESS_SHIFT ? "Shift-" : "", names[i].name);
            return;
        }
    }
    if (key != PRESS_NONE && key < ' ') {
        snprintf(name, KEY_NAME_SIZE, "Ctrl-%c", (char)('@' + key));
    } else {
        name[0] = '\0';
    }
}
