#include "format/quest/take.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "format/quest/bounds.h"

const char *take_word(Source *source, const char *what, const char *usage) {
    Line *line = source->line;
    if (line_has_more(line)) {
        return line->words[line->next++].text;
    }
    source_reject(source, line->count, "syntax", usage, "%s is missing", what);
    return NULL;
}

static int32_t last_taken(const Source *source) {
    return source->line->next - 1;
}

bool take_int(Source *source, const char *what, int32_t low, int32_t high, const char *usage,
              int32_t *value) {
    const char *word = take_word(source, what, usage);
    return word &&
           (word_to_int(word, low, high, value) ||
            source_reject(source, last_taken(source), "syntax", usage,
                          "%s must be a number from %d to %d, not '%.40s'", what, low, high, word));
}

bool take_end(Source *source, const char *usage) {
    const Line *line = source->line;
    return !line_has_more(line) ||
           source_reject(source, line->next, "syntax", usage, "unexpected '%.40s'",
                         line->words[line->next].text);
}

static int32_t count_characters(const char *text) {
    int32_t count = 0;
    for (size_t at = 0, length = strlen(text); at < length; count++) {
        at += text_decode(text + at, length - at, &(uint32_t){0});
    }
    return count;
}

char *take_text(Source *source, const char *what, int32_t limit, const char *usage) {
    const char *word = take_word(source, what, usage);
    if (!word) {
        return NULL;
    }
    if (!*word) {
        source_reject(source, last_taken(source), "syntax", usage, "%s cannot be empty", what);
        return NULL;
    }
    if (source->line->words[last_taken(source)].has_bare_backslash) {
        source_reject(source, last_taken(source), "syntax",
                      "write \\\\ for a backslash; a text is one line, and is wrapped to fit",
                      "only \\\", \\\\ and \\xHH are escapes");
        return NULL;
    }
    if (count_characters(word) > limit) {
        source_reject(source, last_taken(source), "too-large", NULL,
                      "%s has at most %d characters, and this has %d", what, limit,
                      count_characters(word));
        return NULL;
    }
    Text safe = {0};
    text_append_safe(&safe, word);
    if (strcmp(text_string(&safe), word) != 0) {
        source_fault(source,
                     (Fault){.code = "bad-char",
                             .severity = SEVERITY_WARNING,
                             .at = source_position(source, last_taken(source)),
                             .help = "delete any control characters, and save the file as UTF-8"},
                     "part of this cannot be shown, so it will read \"%.200s\"", safe.bytes);
    }
    if (!take_end(source, "a text with spaces goes in double quotes")) {
        text_free(&safe);
    }
    return safe.bytes;
}

static void list_names(const Source *source, uint32_t kinds, Text *list) {
    QuestThing thing;
    for (int32_t nth = 0; source->catalogue->thing(source->rules, nth, &thing); nth++) {
        if (thing.kind & kinds) {
            text_format(list, "%s%s", list->length ? ", " : "there are ", thing.name);
        }
    }
}

static bool reject_name(Source *source, uint32_t kinds, const char *word, QuestThing *thing) {
    const char *wanted = catalogue_kinds_name(kinds);
    int32_t at = last_taken(source);
    if (!source_may_guess(source)) {
        return source_reject(source, at, "unknown-name", NULL, "'%.40s' is not %s", word, wanted);
    }
    Text list = {0};
    list_names(source, kinds, &list);
    bool has_nearest = false;
    if (catalogue_find(source->catalogue, source->rules, QUEST_ANY_KIND, word, thing)) {
        source_reject(source, at, "unknown-name", list.bytes, "'%s' is %s, not %s", thing->name,
                      catalogue_kinds_name(thing->kind), wanted);
    } else if (catalogue_find_nearest(source->catalogue, source->rules, kinds, word, thing)) {
        has_nearest = true;
        source_reject(source, at, "unknown-name", NULL, "'%s' is not %s; did you mean '%s'?", word,
                      wanted, thing->name);
    } else {
        source_reject(source, at, "unknown-name", list.bytes, "'%.40s' is not %s", word, wanted);
    }
    text_free(&list);
    return has_nearest;
}

bool take_thing(Source *source, uint32_t kinds, const char *usage, QuestThing *thing) {
    const char *word = take_word(source, catalogue_kinds_name(kinds), usage);
    return word && (catalogue_find(source->catalogue, source->rules, kinds, word, thing) ||
                    reject_name(source, kinds, word, thing));
}

static char *take_mood(Source *source) {
    static const char *const moods[] = {"asleep", "wandering", "hunting"};
    static const char *const help = "a monster may be asleep, wandering or hunting";
    const char *word = take_word(source, "a mood", help);
    Suggestion suggestion = {.typed = word};
    for (size_t i = 0; i < COUNT_OF(moods); i++) {
        if (strcasecmp(word, moods[i]) == 0) {
            return take_end(source, "a monster has one mood") ? string_clone(moods[i]) : NULL;
        }
    }
    for (size_t i = 0; i < COUNT_OF(moods); i++) {
        suggestion_offer(&suggestion, moods[i]);
    }
    if (suggestion.nearest) {
        source_reject(source, last_taken(source), "unknown-name", help,
                      "'%s' is not a mood; did you mean '%s'?", word, suggestion.nearest);
    } else {
        source_reject(source, last_taken(source), "unknown-name", help, "'%.40s' is not a mood",
                      word);
    }
    return NULL;
}

static char *take_key_name(Source *source) {
    char *name = take_text(source, "the key's name", QUEST_KEY_NAME_LIMIT,
                           "a key opens the locks of its name, which comes last: key brass");
    for (char *at = name; at && *at; at++) {
        *at = (char)tolower((uint8_t)*at);
    }
    return name;
}

char *take_argument(Source *source, const QuestThing *thing) {
    if (name_is_key(thing->name) || name_is_lock(thing->name)) {
        return take_key_name(source);
    }
    if (name_is_sign(thing->name)) {
        return take_text(source, "the sign's text", QUEST_SIGN_TEXT_LIMIT,
                         "it comes last, in double quotes");
    }
    if (thing->kind == QUEST_MONSTER && line_has_more(source->line)) {
        return take_mood(source);
    }
    take_end(source, "only a monster, key, lock or sign takes another word");
    return NULL;
}

bool take_another(Source *source) {
    source->is_line_faulty = false;
    return line_has_more(source->line);
}
