#include "api/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "replay/operands.h"

void history_add(History *history, int32_t number, const Action *action) {
    history->numbers = memory_reserve(history->numbers, &history->capacity, history->count + 1, 1);
    if (number == HISTORY_IN_FULL) {
        history->in_full = memory_reserve(history->in_full, &history->full_capacity,
                                          history->full_count + 1, sizeof(Action));
        history->in_full[history->full_count++] = *action;
    }
    history->numbers[history->count++] = (uint8_t)number;
}

void history_copy(History *to, const History *from) {
    history_clear(to);
    if (from->count > 0) {
        to->numbers = memory_reserve(to->numbers, &to->capacity, from->count, 1);
        memcpy(to->numbers, from->numbers, from->count);
    }
    if (from->full_count > 0) {
        to->in_full =
            memory_reserve(to->in_full, &to->full_capacity, from->full_count, sizeof(Action));
        memcpy(to->in_full, from->in_full, from->full_count * sizeof(Action));
    }
    to->count = from->count;
    to->full_count = from->full_count;
}

void history_spell(const History *history, const Numbering *numbering, const RuleSet *rules,
                   Text *text) {
    size_t nth_full = 0;
    for (size_t i = 0; i < history->count; i++) {
        uint8_t number = history->numbers[i];
        Action action = number == HISTORY_IN_FULL ? history->in_full[nth_full++]
                                                  : numbering->meanings[number].action;
        operands_spell_action(rules, action, text);
    }
}

void history_clear(History *history) {
    history->count = history->full_count = 0;
}

void history_free(History *history) {
    free(history->numbers);
    free(history->in_full);
}
