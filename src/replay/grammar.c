#include "replay/grammar.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "session/things.h"

static void add_word(Grammar *grammar, const char *word, Thing thing, Opening opening) {
    name_list_add(&grammar->first_words, word, thing);
    size_t count = (size_t)grammar->first_words.count;
    grammar->openings = memory_resize(grammar->openings, count, sizeof opening);
    grammar->openings[count - 1] = opening;
}

static void add_verb(Grammar *grammar, Verb verb) {
    const VerbInfo *info = verb_info(verb);
    const NameList *moves = &grammar->vocabulary.lists[NAMES_MOVE];
    if (info->operands == TAKES_KEY_ONLY || strchr(info->name, ' ') ||
        (info->is_action && !things_has_action(grammar->vocabulary.rules, info->action))) {
        return;
    }
    if (!verb_acts_as(verb, ACTION_HERO_MOVE)) {
        add_word(grammar, info->name, (Thing){0}, (Opening){OPENING_VERB, verb});
    } else if (verb == verb_of_action(ACTION_HERO_MOVE)) {
        for (int32_t i = 0; i < moves->count; i++) {
            add_word(grammar, moves->names[i], moves->things[i], (Opening){OPENING_VERB, verb});
        }
    }
}

static void add_first_words(Grammar *grammar) {
    static const struct {
        const char *word;
        OpeningKind kind;
    } others[] = {{"camera", OPENING_CAMERA},   {"keys", OPENING_KEYS},
                  {"size", OPENING_SIZE},       {"repeat", OPENING_REPEAT},
                  {"end", OPENING_END},         {"expect", OPENING_EXPECT},
                  {"print", OPENING_PRINT},     {"map", OPENING_HEADER},
                  {"seed", OPENING_HEADER},     {"mode", OPENING_HEADER},
                  {"rules", OPENING_HEADER},    {"obx", OPENING_HEADER},
                  {"hero", OPENING_HEADER},     {"hour", OPENING_HEADER},
                  {"recorded", OPENING_HEADER}, {"solid-layer", OPENING_HEADER},
                  {"wall", OPENING_HEADER},     {"floor", OPENING_HEADER},
                  {"start", OPENING_HEADER},    {"taken-over", OPENING_HEADER},
                  {"reset", OPENING_RESET},     {"save", OPENING_SAVE},
                  {"restore", OPENING_RESTORE}, {"level", OPENING_HEADER},
                  {"at", OPENING_HEADER}};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        add_verb(grammar, verb);
    }
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        add_word(grammar, others[i].word, (Thing){0}, (Opening){.kind = others[i].kind});
    }
}

Grammar *grammar_new(const RuleSet *rules) {
    Grammar *grammar = memory_new(1, sizeof *grammar);
    vocabulary_init(&grammar->vocabulary, rules);
    grammar->state = state_fields_new(&grammar->vocabulary);
    add_first_words(grammar);
    name_list_add(&grammar->subjects, "screen", (Thing){0});
    name_list_add(&grammar->subjects, "frame", (Thing){0});
    for (const Field *field = grammar->state->inner; field->key; field++) {
        name_list_add(&grammar->subjects, field->key, (Thing){0});
    }
    return grammar;
}

void grammar_free(Grammar *grammar) {
    if (grammar) {
        name_list_free(&grammar->subjects);
        name_list_free(&grammar->first_words);
        free(grammar->openings);
        state_fields_free(grammar->state);
        vocabulary_free(&grammar->vocabulary);
        free(grammar);
    }
}
