#include "format/tilemap/names.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

static const struct {
    const char *word;
    uint32_t always, added; /* by READING_2 */
} vocabulary[] = {
    {"collision", MEANS_COLLISION, MEANS_ANY_MARK},
    {"collisions", MEANS_COLLISION, MEANS_ANY_MARK},
    {"blocking", MEANS_COLLISION, MEANS_ANY_MARK},
    {"collide", MEANS_SOLID, MEANS_ANY_MARK},
    {"collides", MEANS_SOLID, MEANS_ANY_MARK},
    {"solid", MEANS_SOLID, MEANS_ANY_MARK},
    {"collidable", 0, MEANS_ANY_MARK},
    {"collider", 0, MEANS_ANY_MARK},
    {"colliders", 0, MEANS_ANY_MARK},
    {"blocker", 0, MEANS_ANY_MARK},
    {"blockers", 0, MEANS_ANY_MARK},
    {"obstacle", 0, MEANS_ANY_MARK},
    {"obstacles", 0, MEANS_ANY_MARK},
    {"wall", MEANS_WALL, MEANS_OBJECT_MARK},
    {"walls", MEANS_WALL, MEANS_OBJECT_MARK},
    {"start", MEANS_START, 0},
    {"starting", MEANS_START, 0},
    {"spawn", MEANS_START, 0},
    {"spawner", 0, MEANS_START},
    {"spawners", 0, MEANS_START},
    {"player", MEANS_PLAYER, MEANS_HERO},
    {"hero", 0, MEANS_HERO},
    {"enemy", 0, MEANS_FOE},
    {"enemies", 0, MEANS_FOE},
    {"monster", 0, MEANS_FOE},
    {"monsters", 0, MEANS_FOE},
    {"npc", 0, MEANS_FOE},
    {"npcs", 0, MEANS_FOE},
    {"mob", 0, MEANS_FOE},
    {"mobs", 0, MEANS_FOE},
    {"item", 0, MEANS_FOE},
    {"items", 0, MEANS_FOE},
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

static size_t word_length(const char *at) {
    size_t length = 0;
    while (is_letter(at[length]) &&
           !(length > 0 && is_capital(at[length]) && is_small(at[length - 1]))) {
        length++;
    }
    return length;
}

static bool is_word(const char *at, size_t length, const char *word) {
    return strncasecmp(at, word, length) == 0 && word[length] == '\0';
}

static bool is_negation(const char *at, size_t length) {
    return is_word(at, length, "no") || is_word(at, length, "non") || is_word(at, length, "not");
}

static uint32_t word_meanings(const char *at, size_t length, MapReading reading) {
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++) {
        if (is_word(at, length, vocabulary[i].word)) {
            return vocabulary[i].always | (reading == READING_2 ? vocabulary[i].added : 0);
        }
    }
    return 0;
}

NameMeanings name_meanings(const char *name, MapReading reading, const char *chosen) {
    NameMeanings meanings = {.all = chosen && strcasecmp(name, chosen) == 0 ? MEANS_CHOSEN : 0};
    bool is_negated = false;
    for (const char *at = name; *at;) {
        size_t length = word_length(at);
        if (length == 0) {
            at++;
            continue;
        }
        if (chosen && is_word(at, length, chosen)) {
            meanings.all |= MEANS_CHOSEN_WORD;
        }
        meanings.last = is_negated ? 0 : word_meanings(at, length, reading);
        meanings.all |= meanings.last;
        is_negated = reading == READING_2 && is_negation(at, length);
        at += length;
    }
    return meanings;
}
