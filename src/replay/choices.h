/* The hero and the hour of a new game, for a header and for `obx play` alike. */
#pragma once

#include <time.h>

#include "rules/rule_set.h"

typedef struct {
    const char *hero; /* as a catalogue names it; NULL for the first */
    int32_t hour;
} Choices;

static inline bool choices_has_heroes(const RuleSet *rules) {
    return rules->thing_counts[THING_HERO] > 1;
}

static inline bool choices_has_hours(const RuleSet *rules) {
    return rules->thing_counts[THING_HOUR] > 0;
}

bool choices_take_hero(Choices *choices, const RuleSet *rules, const char *word, Error *error);
bool choices_take_hour(Choices *choices, const RuleSet *rules, const char *word, Error *error);
/* Whether that rule set has what was chosen. */
bool choices_check(Choices choices, const RuleSet *rules, Error *error);
/* The day's run, the same all over the world. Returns its seed: the date in UTC, as in 20250131. */
uint64_t choices_take_daily(Choices *choices, const RuleSet *rules, time_t now);
