/* All that a player perceives apart from the cells, as a vector of numbers. */
#pragma once

#include "api/actions.h"

#define WORD_CACHE_SIZE 13

/* The ids of the words that a game has met, by their addresses. Starts as {0}. */
typedef struct {
    const char *words[WORD_CACHE_SIZE];
    int32_t ids[WORD_CACHE_SIZE];
} WordCache;

typedef struct {
    const Names *names;
    WordCache *cache;
} Lexicon;

typedef struct {
    Lexicon intents, families;
} Words;

void stats_name(const RuleSet *rules, Names *names);
void stats_fill(Session *session, const Options *options, Words words, int32_t *numbers);
