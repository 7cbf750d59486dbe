/* All that a player perceives apart from the cells, as a vector of numbers. */
#pragma once

#include <stdatomic.h>

#include "api/actions.h"

#define WORD_CACHE_SIZE 251

/* Finds the ids of a list's words. A word's address picks a guess, which is checked, and mended if
 * it is wrong; so threads can share them. */
typedef struct {
    const Names *names;
    atomic_uchar guesses[WORD_CACHE_SIZE];
} Lexicon;

typedef struct {
    Lexicon intents, families;
} Words;

void stats_name(const RuleSet *rules, Names *names);
void stats_fill(Session *session, const Percept *percept, const Options *options, Words *words,
                int32_t *numbers);
