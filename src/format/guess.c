#include "format/guess.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "base/memory.h"

#define SAMPLE_SIZE 4096
#define BLANKS " \t\r\n"

#define MAP_HELP "a map is an .obx file, a Tiled map (.tmx, .tmj, .json) or a world folder"
#define TILESET_HELP "name the map that uses it"

bool guess_has_map_row(const char *bytes, size_t length) {
    size_t cells = 0;
    bool is_clean = true;
    for (size_t i = 0; i <= length; i++) {
        if (i == length || bytes[i] == '\n') {
            if (is_clean && cells >= 3) {
                return true;
            }
            cells = 0;
            is_clean = true;
        } else if (bytes[i] == '0' || bytes[i] == '1' || bytes[i] == 'S') {
            cells++;
        } else if (bytes[i] != ' ' && bytes[i] != '\r') {
            is_clean = false;
        }
    }
    return false;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *picture_kind(const char *sample) {
    static const char *const signatures[][2] = {{"\x89PNG", "a PNG picture"},
                                                {"GIF8", "a GIF picture"},
                                                {"\xff\xd8\xff", "a JPEG picture"}};
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (starts_with(sample, signatures[i][0])) {
            return signatures[i][1];
        }
    }
    return NULL;
}

static Guess guess_xml(const char *text) {
    if (strstr(text, "<map")) {
        return (Guess){.kind = "a Tiled map in XML", .help = "give it a name that ends in .tmx"};
    }
    return strstr(text, "<tileset") ? (Guess){.kind = "a tileset", .help = TILESET_HELP}
                                    : (Guess){.kind = "XML", .help = MAP_HELP};
}

static Guess guess_json(const char *name, const char *text) {
    if (strstr(text, "\"layers\"") || strstr(text, "\"mapWidth\"")) {
        return (Guess){.kind = "a JSON tile map",
                       .help = "give it a name that ends in .json or .tmj"};
    }
    if (path_has_extension(name, ".world") || strstr(text, "\"fileName\"")) {
        return (Guess){.kind = "a Tiled world", .help = "name one of the maps that it lists"};
    }
    if (path_has_extension(name, ".tsj") || strstr(text, "\"tilecount\"")) {
        return (Guess){.kind = "a tileset", .help = TILESET_HELP};
    }
    return (Guess){.kind = "JSON", .help = MAP_HELP};
}

static bool begins_as_script(const char *text) {
    static const char *const openings[] = {"obx",  "rules", "recorded", "map",    "seed",
                                           "mode", "size",  "move",     "keys",   "wait",
                                           "goto", "print", "expect",   "repeat", "explore"};
    while (*text == '#') {
        text += strcspn(text, "\n");
        text += strspn(text, BLANKS);
    }
    size_t length = strcspn(text, BLANKS);
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        if (strlen(openings[i]) == length && strncasecmp(text, openings[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_mostly_letters(const char *text) {
    size_t letters = 0;
    for (const char *at = text; *at; at++) {
        letters += *at >= 'a' && *at <= 'z';
    }
    return letters > strlen(text) / 3;
}

/* Most of what is not blank is # or .. */
static bool is_drawing(const char *text) {
    size_t walls = 0;
    size_t floors = 0;
    size_t others = 0;
    for (const char *at = text; *at; at++) {
        walls += *at == '#';
        floors += *at == '.';
        others += !strchr("#.@S" BLANKS, *at);
    }
    return walls + floors >= 3 && walls + floors > others;
}

Guess guess_file(const char *name, const char *bytes, size_t length) {
    char sample[SAMPLE_SIZE + 1] = {0};
    memcpy(sample, bytes, length < SAMPLE_SIZE ? length : SAMPLE_SIZE);
    const char *text = sample + strspn(sample, BLANKS);
    const char *picture = picture_kind(sample);
    if (picture) {
        return (Guess){.kind = picture, .help = MAP_HELP};
    }
    if (guess_has_map_row(text, strlen(text))) {
        return (Guess){0};
    }
    if (text[0] == '<' && (text[1] == '?' || isalpha((unsigned char)text[1]))) {
        return guess_xml(text);
    }
    if (text[0] == '{' && text[1 + strspn(text + 1, BLANKS)] == '"') {
        return guess_json(name, text);
    }
    if (!path_has_extension(name, ".replay") && is_drawing(text)) {
        return (Guess){.kind = "a drawing in # and .", .is_drawing = true};
    }
    if (path_has_extension(name, ".replay") || begins_as_script(text)) {
        return (Guess){.kind = "a script or a saved game",
                       .help = "'obx replay' runs a script, and 'obx resume' continues a game"};
    }
    /* Under a map's name it may be a map in other letters, which the bad characters explain. */
    bool is_named_as_map = path_has_extension(name, ".obx") || strcmp(name, "-") == 0;
    return !is_named_as_map && is_mostly_letters(text)
               ? (Guess){.kind = "some other text", .help = MAP_HELP}
               : (Guess){0};
}
