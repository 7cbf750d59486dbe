#include "format/quest/excerpt.h"

#include <ctype.h>

#include "base/ink.h"

#define SHOWN_COLUMNS 72

static int32_t first_shown(int32_t column) {
    return column < SHOWN_COLUMNS - 8 ? 1 : column - SHOWN_COLUMNS / 2;
}

static void add_gutter(Text *text, int32_t number) {
    text_format(text, INK_BLUE "%5.0d | " INK_PLAIN, number);
}

/* Reads the character at `*at`, and gives what stands for it. */
static uint32_t next_shown(const char *bytes, size_t length, size_t *at) {
    uint32_t character;
    *at += text_decode(bytes + *at, length - *at, &character);
    /* An editor or a CI server could take ":12" or "::" for a message of its own. */
    bool misleads =
        character == ':' && *at < length && (bytes[*at] == ':' || isdigit((uint8_t)bytes[*at]));
    if (character == '\t') {
        return ' ';
    }
    return misleads || text_character_width(character) < 1 ? '?' : character;
}

void excerpt_add_line(Text *text, const char *bytes, size_t length, int32_t number,
                      int32_t column) {
    int32_t first = first_shown(column);
    add_gutter(text, number);
    text_append(text, first > 1 ? "..." : "");
    size_t at = 0;
    for (int32_t passed = 1; at < length && passed < first + SHOWN_COLUMNS; passed++) {
        uint32_t character = next_shown(bytes, length, &at);
        if (passed >= first) {
            text_append_character(text, character);
        }
    }
    text_append(text, at < length ? "...\n" : "\n");
}

void excerpt_add_caret(Text *text, const char *bytes, size_t length, int32_t column) {
    int32_t first = first_shown(column);
    int32_t offset = first > 1 ? 3 : 0;
    size_t at = 0;
    for (int32_t passed = 1; at < length && passed < column; passed++) {
        int32_t width = text_character_width(next_shown(bytes, length, &at));
        offset += passed >= first ? width : 0;
    }
    add_gutter(text, 0);
    text_format(text, "%*s" INK_RED "^" INK_PLAIN "\n", offset, "");
}
