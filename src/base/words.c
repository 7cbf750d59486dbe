#include "base/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_WORD 32

static const char *read_digits(const char *word, uint64_t *value) {
    if (!isdigit((unsigned char)*word)) {
        return NULL;
    }
    char *end;
    errno = 0;
    *value = strtoull(word, &end, 10);
    return errno ? NULL : end;
}

bool word_to_seed(const char *word, uint64_t *seed) {
    const char *end = read_digits(word, seed);
    return end && !*end;
}

bool word_to_int(const char *word, int32_t low, int32_t high, int32_t *value) {
    bool negative = *word == '-';
    uint64_t magnitude;
    if (!word_to_seed(word + negative, &magnitude) || magnitude > INT32_MAX) {
        return false;
    }
    *value = negative ? -(int32_t)magnitude : (int32_t)magnitude;
    return *value >= low && *value <= high;
}

bool word_to_size(const char *word, int32_t limit, Size *size) {
    uint64_t width;
    const char *end = read_digits(word, &width);
    if (!end || tolower((unsigned char)*end) != 'x' || width < 1 || width > (uint64_t)limit) {
        return false;
    }
    size->w = (int32_t)width;
    return word_to_int(end + 1, 1, limit, &size->h);
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Insertions, deletions, replacements and swaps of neighbours cost one each. */
static size_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return (size_t)cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *known) {
    size_t typed_length = strlen(suggestion->typed);
    size_t known_length = strlen(known);
    if (typed_length > LONGEST_WORD || known_length > LONGEST_WORD) {
        return;
    }
    size_t distance =
        edit_distance(suggestion->typed, (int32_t)typed_length, known, (int32_t)known_length);
    size_t longer = typed_length > known_length ? typed_length : known_length;
    bool close = distance <= (longer + 2) / 3 && distance < longer;
    if (close && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
}

void advice_offer(Advice *advice, const char *known) {
    suggestion_offer(&advice->suggestion, known);
    text_format(&advice->text, "%s%s", advice->text.length ? ", " : "there are ", known);
}

const char *advice_finish(Advice *advice) {
    if (advice->suggestion.nearest) {
        text_clear(&advice->text);
        text_format(&advice->text, "did you mean '%s'?", advice->suggestion.nearest);
    }
    return advice->text.length ? advice->text.bytes : "there are none";
}
