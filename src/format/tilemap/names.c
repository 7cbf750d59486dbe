#include "format/tilemap/names.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

static const struct {
    const char *word;
    Meaning meaning;
} vocabulary[] = {
    {"collision", MEANS_COLLISION}, {"collisions", MEANS_COLLISION}, {"blocking", MEANS_COLLISION},
    {"wall", MEANS_WALL},           {"walls", MEANS_WALL},           {"start", MEANS_START},
    {"starting", MEANS_START},      {"spawn", MEANS_START},          {"player", MEANS_PLAYER},
    {"collide", MEANS_SOLID},       {"collides", MEANS_SOLID},       {"solid", MEANS_SOLID},
};

static bool is_small(char c) {
    return c >= 'a' && c <= 'z';
}

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_letter(char c) {
    return is_small(c) || is_capital(c) || (uint8_t)c >= 0x80;
}

static bool is_word(const char *at, size_t length, const char *word) {
    return strlen(word) == length && strncasecmp(at, word, length) == 0;
}

uint32_t name_meanings(const char *name, const char *chosen) {
    uint32_t meanings = name && chosen && strcasecmp(name, chosen) == 0 ? MEANS_CHOSEN : 0;
    for (const char *at = name; at && *at;) {
        size_t length = 0;
        while (is_letter(at[length]) &&
               !(length > 0 && is_capital(at[length]) && is_small(at[length - 1]))) {
            length++;
        }
        if (length == 0) {
            at++;
            continue;
        }
        meanings &= ~(uint32_t)MEANS_SOLID;
        if (chosen && is_word(at, length, chosen)) {
            meanings |= MEANS_CHOSEN_WORD;
        }
        for (size_t i = 0; i < COUNT_OF(vocabulary); i++) {
            if (is_word(at, length, vocabulary[i].word)) {
                meanings |= vocabulary[i].meaning;
            }
        }
        at += length;
    }
    return meanings;
}
