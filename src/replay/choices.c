#include "replay/choices.h"

#include "base/words.h"
#include "session/things.h"

#define SECONDS_A_DAY 86400

static bool refuse(const RuleSet *rules, const char *what, Error *error) {
    return error_set(error, STATUS_TROUBLE, "rules %d has no %s to choose", rules->version, what);
}

static bool refuse_hero(const RuleSet *rules, const char *word, Error *error) {
    Advice advice = {.suggestion.typed = word};
    for (int32_t hero = 1; hero <= rules->thing_counts[THING_HERO]; hero++) {
        advice_offer(&advice, things_name(rules, THING_HERO, hero));
    }
    error_set(error, STATUS_TROUBLE, "'%.40s' is not a hero; %s", word, advice_finish(&advice));
    text_free(&advice.text);
    return false;
}

bool choices_take_hero(Choices *choices, const RuleSet *rules, const char *word, Error *error) {
    if (!choices_has_heroes(rules)) {
        return refuse(rules, "heroes", error);
    }
    int32_t hero = things_find(rules, THING_HERO, word);
    if (!hero) {
        return refuse_hero(rules, word, error);
    }
    choices->hero = things_name(rules, THING_HERO, hero);
    return true;
}

bool choices_take_hour(Choices *choices, const RuleSet *rules, const char *word, Error *error) {
    int32_t last = rules->thing_counts[THING_HOUR];
    int32_t hour;
    if (!choices_has_hours(rules)) {
        return refuse(rules, "hours", error);
    }
    if (!word_to_int(word, 0, last, &hour)) {
        return error_set(error, STATUS_TROUBLE, "an hour is a number from 0 to %d, not '%.40s'",
                         last, word);
    }
    choices->hour = hour;
    return true;
}

bool choices_check(Choices choices, const RuleSet *rules, Error *error) {
    char hour[16];
    snprintf(hour, sizeof hour, "%d", choices.hour);
    return (!choices.hero || choices_take_hero(&choices, rules, choices.hero, error)) &&
           (choices.hour == 0 || choices_take_hour(&choices, rules, hour, error));
}

uint64_t choices_take_daily(Choices *choices, const RuleSet *rules, time_t now) {
    struct tm date;
    gmtime_r(&now, &date);
    if (choices_has_heroes(rules)) {
        uint64_t day = (uint64_t)now / SECONDS_A_DAY;
        uint64_t hero = 1 + day % (uint64_t)rules->thing_counts[THING_HERO];
        choices->hero = things_name(rules, THING_HERO, (int32_t)hero);
    }
    int32_t digits = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)digits;
}
