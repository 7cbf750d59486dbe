#include "format/obx/characters.h"

#include "format/obx/row.h"

#define USE_SPACE "it only looks like a space; type a plain one for void"
#define USE_FLOOR "did you mean the digit 0, a floor?"
#define USE_WALL "did you mean the digit 1, a wall?"
#define USE_START "did you mean the capital letter S, the start?"
#define DELETE_IT "it is invisible; delete it"
#define CUB3D "cub3D starts with N, E, W or S; here the start faces no way and is always S"

typedef struct {
    uint32_t first, last;
    const char *name; /* NULL if showing the character is enough */
    const char *advice;
} Suspect;

static const Suspect suspects[] = {
    {0, 0, "a NUL byte", DELETE_IT},
    {'\t', '\t', "a tab", "void is written with spaces, one for each cell"},
    {'\r', '\r', "a lone carriage return (CR)", "save the file with LF or CRLF line ends"},
    {0x1a, 0x1a, "an end-of-file mark (Ctrl-Z)", DELETE_IT},
    {'O', 'O', "the capital letter 'O'", USE_FLOOR},
    {'o', 'o', "the letter 'o'", USE_FLOOR},
    {'.', '.', NULL, "a floor is drawn as . but written as 0"},
    {'l', 'l', "the lower-case letter 'l'", USE_WALL},
    {'I', 'I', "the capital letter 'I'", USE_WALL},
    {'|', '|', NULL, USE_WALL},
    {'#', '#', NULL, "a wall is drawn as # but written as 1; a map has no comments"},
    {'s', 's', "a lower-case 's'", USE_START},
    {'5', '5', "the digit '5'", USE_START},
    {'@', '@', NULL, "the player is drawn as @ but the start is written as S"},
    {'N', 'N', NULL, CUB3D},
    {'E', 'E', NULL, CUB3D},
    {'W', 'W', NULL, CUB3D},
    {'2', '2', NULL, "cub3D's sprites have no place here; write 0 for the floor under it"},
    {0xa0, 0xa0, "a no-break space", USE_SPACE},
    {0xad, 0xad, "a soft hyphen", DELETE_IT},
    {0x39f, 0x39f, "a Greek omicron", USE_FLOOR},
    {0x405, 0x405, "a Cyrillic dze", USE_START},
    {0x41e, 0x41e, "a Cyrillic O", USE_FLOOR},
    {0x2000, 0x200a, "a typographic space", USE_SPACE},
    {0x200b, 0x200b, "a zero-width space", DELETE_IT},
    {0x200c, 0x200f, "a zero-width mark", DELETE_IT},
    {0x2028, 0x2029, "a Unicode line separator", "end lines with LF or CRLF"},
    {0x202f, 0x202f, "a narrow no-break space", USE_SPACE},
    {0x3000, 0x3000, "an ideographic space", USE_SPACE},
    {0xfeff, 0xfeff, "a byte order mark", "it may stand only at the start of the file; delete it"},
    {0xff10, 0xff10, "a full-width zero", USE_FLOOR},
    {0xff11, 0xff11, "a full-width one", USE_WALL},
    {0xff33, 0xff33, "a full-width S", USE_START},
    {STRAY_BYTE | 0xa0, STRAY_BYTE | 0xa0, NULL,
     "in Latin-1 that is a no-break space; type a plain one for void"},
    {STRAY_BYTE, UINT32_MAX, NULL, "delete it, and save the file as UTF-8"},
    {0, UINT32_MAX, NULL, "a map holds only 0 (floor), 1 (wall), space (void) and one S (start)"},
};

static const Suspect *find_suspect(uint32_t character) {
    const Suspect *suspect = suspects;
    while (character < suspect->first || character > suspect->last) {
        suspect++;
    }
    return suspect;
}

void character_name(uint32_t character, Text *text) {
    const char *name = find_suspect(character)->name;
    if (character & STRAY_BYTE) {
        text_format(text, "a byte that is not UTF-8 (0x%02X)", character & 0xff);
        return;
    }
    bool is_visible = text_character_width(character) > 0;
    if (name) {
        text_append(text, name);
    } else if (is_visible) {
        text_append(text, "'");
        text_append_character(text, character);
        text_append(text, "'");
    } else {
        text_append(text, character < 0xa0 ? "a control character" : "an invisible character");
    }
    if (character > '~' || (!name && !is_visible)) {
        text_format(text, " (U+%04X)", character);
    }
}

const char *character_advice(uint32_t character) {
    return find_suspect(character)->advice;
}

void character_show(uint32_t character, Text *text) {
    bool is_plain = text_character_width(character) == 1 &&
                    (character <= '~' || !find_suspect(character)->name);
    text_append_character(text, is_plain ? character : '?');
}
