#include "format/quest/legend.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/obx/characters.h"
#include "format/obx/row.h"
#include "format/quest/bounds.h"
#include "format/quest/take.h"

#define USAGE "write legend GLYPH THING, as in: legend k key brass"

static Meaning *first_meaning(const Legend *legend, uint32_t glyph) {
    if (glyph < COUNT_OF(legend->ascii)) {
        return legend->ascii[glyph] ? &legend->meanings[legend->ascii[glyph] - 1] : NULL;
    }
    for (size_t i = 0; i < legend->count; i++) {
        if (legend->meanings[i].glyph == glyph) {
            return &legend->meanings[i];
        }
    }
    return NULL;
}

static void swap_things(Meaning *a, Meaning *b) {
    Meaning was_a = *a;
    int32_t after_b = b->next;
    *a = *b;
    *b = was_a;
    a->next = was_a.next;
    b->next = after_b;
}

static const Meaning *add(Legend *legend, Meaning meaning) {
    legend->meanings =
        memory_reserve(legend->meanings, &legend->capacity, legend->count + 1, sizeof meaning);
    Meaning *first = first_meaning(legend, meaning.glyph);
    Meaning *added = &legend->meanings[legend->count++];
    *added = meaning;
    if (!first) {
        if (meaning.glyph < COUNT_OF(legend->ascii)) {
            legend->ascii[meaning.glyph] = (int16_t)legend->count;
        }
        return added;
    }
    Meaning *last = first;
    while (last->next) {
        last = &legend->meanings[last->next];
    }
    last->next = (int32_t)(added - legend->meanings);
    if (meaning.is_ground && !first->is_ground) {
        swap_things(first, added);
    }
    return first;
}

static bool take_glyph(Source *source, uint32_t *glyph) {
    const char *word = take_word(source, "a glyph", USAGE "; the glyph # is written \"#\"");
    if (!word) {
        return false;
    }
    size_t length = strlen(word);
    if (length == 0 || text_decode(word, length, glyph) != length) {
        return source_reject(source, 1, "syntax", USAGE, "a glyph is one character, not '%.40s'",
                             word);
    }
    if (glyph_is_start(*glyph) || *glyph == ' ') {
        return source_reject(source, 1, "syntax", "choose another glyph", "'%s' is always %s", word,
                             *glyph == ' ' ? "void" : "the start");
    }
    return text_character_width(*glyph) == 1 ||
           source_reject(source, 1, "bad-char", "choose another glyph, so that the rows line up",
                         "a glyph must be visible and one column wide");
}

static bool accept_tile(Line *line, Tile *tile) {
    static const char *const names[] = {
        [TILE_VOID] = "void", [TILE_WALL] = "wall", [TILE_FLOOR] = "floor"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (line_accept(line, names[i])) {
            *tile = (Tile)i;
            return true;
        }
    }
    return false;
}

char *legend_read(Legend *legend, Source *source) {
    Meaning meaning = {.tile = TILE_DOUBTFUL};
    QuestThing thing;
    char *argument = NULL;
    if (!take_glyph(source, &meaning.glyph)) {
        return NULL;
    }
    if (legend->count == QUEST_LEGEND_LIMIT) {
        source_reject(source, 0, "too-large", "a 'place' line needs no glyph",
                      "there are at most %d legends on a level, and for the whole quest",
                      QUEST_LEGEND_LIMIT);
        return NULL;
    }
    Meaning *earlier = first_meaning(legend, meaning.glyph);
    bool is_bare = accept_tile(source->line, &meaning.tile);
    if (earlier && earlier->tile != TILE_DOUBTFUL && (is_bare || !earlier->name)) {
        source_reject(source, 1, "overlap", "keep one of the two; every thing stands on floor",
                      "a glyph for wall, floor or void can have no other legend");
        return NULL;
    }
    if (is_bare) {
        take_end(source, USAGE);
    } else if (take_thing(source, QUEST_PLACEABLE, USAGE, &thing)) {
        meaning.tile = TILE_FLOOR;
        meaning.name = thing.name;
        meaning.argument = argument = take_argument(source, &thing);
        meaning.is_ground = thing.kind == QUEST_GROUND;
    }
    if (earlier && earlier->tile == TILE_DOUBTFUL) {
        *earlier = meaning;
    } else if (!earlier || meaning.tile != TILE_DOUBTFUL) {
        add(legend, meaning);
    }
    return argument;
}

static Meaning usual_meaning(const Source *source, char glyph) {
    QuestThing thing;
    switch (glyph) {
    case ' ':
        return (Meaning){.tile = TILE_VOID};
    case '#':
        return (Meaning){.tile = TILE_WALL};
    case '.':
    case '@':
    case 'S':
        return (Meaning){.tile = TILE_FLOOR};
    case '>':
        return (Meaning){.tile = TILE_FLOOR, .name = "stairs"};
    case '$':
        return (Meaning){.tile = TILE_FLOOR, .name = "bell"};
    default:
        return catalogue_find_glyph(source->catalogue, source->rules, glyph, &thing)
                   ? (Meaning){.tile = TILE_FLOOR, .name = thing.name}
                   : (Meaning){.is_unknown = true};
    }
}

static const Meaning *borrow(Legend *legend, uint32_t glyph) {
    const Meaning *first = NULL;
    for (const Meaning *common = first_meaning(legend->common, glyph); common;
         common = legend_next(legend->common, common)) {
        Meaning own = *common;
        own.next = 0;
        first = add(legend, own);
    }
    return first;
}

const Meaning *legend_find(Legend *legend, const Source *source, uint32_t glyph) {
    const Meaning *meaning = first_meaning(legend, glyph);
    if (!meaning && legend->common) {
        meaning = borrow(legend, glyph);
    }
    if (!meaning && glyph < COUNT_OF(legend->ascii)) {
        Meaning usual = usual_meaning(source, (char)glyph);
        usual.glyph = glyph;
        meaning = add(legend, usual);
    }
    return meaning && !meaning->is_unknown ? meaning : NULL;
}

/* What the letter would stand for in its other case, or NULL. */
static const char *other_case_name(const Legend *legend, const Source *source, uint32_t glyph) {
    if (glyph > 'z' || !isalpha((int)glyph)) {
        return NULL;
    }
    const Meaning *meaning = first_meaning(legend, glyph ^ ' ');
    if (glyph_is_start(glyph ^ ' ')) {
        return "start";
    }
    return meaning ? meaning->name : usual_meaning(source, (char)(glyph ^ ' ')).name;
}

static void advise(const Legend *legend, const Source *source, uint32_t glyph, Text *help) {
    const char *other = other_case_name(legend, source, glyph);
    if (other) {
        text_format(help,
                    "a glyph keeps its case, and the %s is '%c'; or give it a legend on this "
                    "level, or above the first for all",
                    other, (char)(glyph ^ ' '));
    } else if (glyph == '\t' || glyph == 0xa0 || glyph == '\r' || (glyph & STRAY_BYTE)) {
        text_append(help, character_advice(glyph));
    } else if (text_character_width(glyph) != 1) {
        text_append(help, "delete it; a glyph is visible and one column wide");
    } else {
        text_append(help,
                    glyph == '0' || glyph == '1' ? "here a wall is # and a floor is .; or " : "");
        text_append(help, "say what it stands for on this level, as in: legend ");
        text_append_character(help, glyph);
        text_append(help, glyph == '?' ? " sign \"TEXT\"" : glyph == 'X' ? " lock brass" : " rat");
    }
}

void legend_reject_glyph(const Legend *legend, Source *source, uint32_t glyph, Position at) {
    if (!source_wants(source, SEVERITY_ERROR, "bad-char")) {
        return;
    }
    Text name = {0};
    Text help = {0};
    character_name(glyph, &name);
    advise(legend, source, glyph, &help);
    source_fault(source, (Fault){.code = "bad-char", .at = at, .help = help.bytes},
                 "%s stands for nothing in this drawing", text_string(&name));
    text_free(&name);
    text_free(&help);
}

void legend_free(Legend *legend) {
    free(legend->meanings);
    *legend = (Legend){0};
}
