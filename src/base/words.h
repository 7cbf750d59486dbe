/* Reading the words that people type, on a command line or in a file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/text.h"

/* Each takes the whole word or fails: decimal, no spaces, within the range. */
bool word_to_int(const char *word, int32_t low, int32_t high, int32_t *value);
bool word_to_seed(const char *word, uint64_t *seed);
/* "80x24", each side from 1 to `limit`. */
bool word_to_size(const char *word, int32_t limit, Size *size);

/* Finds what a mistyped word meant: start with {.typed = word}, offer each known word, and read
 * `nearest`, which stays NULL if none is close. */
typedef struct {
    const char *typed;
    const char *nearest;
    size_t distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *known);

/* The same, with what to tell whoever typed it. Start with {.suggestion.typed = word}. */
typedef struct {
    Suggestion suggestion;
    Text text;
} Advice;

void advice_offer(Advice *advice, const char *known);
/* After the last offer: "did you mean 'b'?", or else "there are a, b". Free `text` afterwards. */
const char *advice_finish(Advice *advice);
