/* The actions of a game so far. Most are kept as their numbers, a byte each, so that a long game is
 * quick to copy. */
#pragma once

#include "api/actions.h"

/* In place of a number, for an action that no number stands for at every moment. */
#define HISTORY_IN_FULL UINT8_MAX
_Static_assert(NUMBER_LIMIT <= HISTORY_IN_FULL, "every number fits in a byte");

/* Starts as {0}. What adds to it or copies it may allocate. */
typedef struct {
    uint8_t *numbers;
    size_t count, capacity;
    Action *in_full;
    size_t full_count, full_capacity;
} History;

/* False, with nothing done, if it would take history_add. */
static inline bool history_add_quickly(History *history, int32_t number) {
    if (number == HISTORY_IN_FULL || history->count == history->capacity) {
        return false;
    }
    history->numbers[history->count++] = (uint8_t)number;
    return true;
}

void history_add(History *history, int32_t number, const Action *action);
void history_copy(History *to, const History *from);
/* Appends them as lines of a script. */
void history_spell(const History *history, const Numbering *numbering, const RuleSet *rules,
                   Text *text);
void history_clear(History *history);
void history_free(History *history);
