#include "format/glyphs.h"

#include <string.h>

#include "base/memory.h"

static bool has_character(const char *list, uint32_t wanted) {
    for (size_t left = list ? strlen(list) : 0; left > 0;) {
        uint32_t character;
        size_t length = text_decode(list, left, &character);
        if (character == wanted) {
            return true;
        }
        list += length;
        left -= length;
    }
    return false;
}

bool glyphs_check(const DrawingGlyphs *glyphs, Error *error) {
    static const char *const names[] = {"wall", "floor", "start"};
    const char *const lists[] = {glyphs->wall, glyphs->floor, glyphs->start};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        size_t next = (i + 1) % COUNT_OF(lists);
        for (const char *at = lists[i]; at && *at;) {
            uint32_t character;
            size_t length = text_decode(at, strlen(at), &character);
            if (character == NOT_UTF8) {
                return error_set(error, STATUS_TROUBLE, "the %s characters are not UTF-8",
                                 names[i]);
            }
            if (has_character(lists[next], character)) {
                return error_set(error, STATUS_TROUBLE, "'%.*s' cannot be both %s and %s",
                                 (int)length, at, names[i], names[next]);
            }
            at += length;
        }
    }
    return true;
}

uint8_t glyphs_meaning(const DrawingGlyphs *glyphs, uint32_t character) {
    const struct {
        const char *characters;
        uint8_t meaning;
    } lists[] = {
        {glyphs->wall, TILE_WALL}, {glyphs->floor, TILE_FLOOR}, {glyphs->start, GLYPH_START},
        {"#", TILE_WALL},          {".", TILE_FLOOR},           {"@S", GLYPH_START},
        {" ", TILE_VOID}};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (has_character(lists[i].characters, character)) {
            return lists[i].meaning;
        }
    }
    return GLYPH_BAD;
}
