/* A small catalogue, so that the reader is tried with no rule set. Rules 3 add the wyrm. */
#pragma once

#include "format/quest/catalogue.h"

static inline bool nth_test_thing(int32_t rules, int32_t nth, QuestThing *thing) {
    static const QuestThing things[] = {
        {"wall", QUEST_GROUND, '#', true},    {"floor", QUEST_GROUND, '.', false},
        {"water", QUEST_GROUND, '~', false},  {"door", QUEST_GROUND, '+', false},
        {"rack", QUEST_GROUND, '=', true},    {"stairs", QUEST_GROUND, '>', false},
        {"lock", QUEST_GROUND, '&', true},    {"sign", QUEST_GROUND, ' ', false},
        {"rat", QUEST_MONSTER, 'r', false},   {"boar", QUEST_MONSTER, 'b', false},
        {"eel", QUEST_MONSTER, 'e', false},   {"sexton", QUEST_MONSTER, 'S', false},
        {"bell", QUEST_ITEM, '$', false},     {"salve", QUEST_ITEM, '!', false},
        {"key", QUEST_ITEM, ' ', false},      {"ember", QUEST_GIFT, ' ', false},
        {"echo", QUEST_GIFT, ' ', false},     {"ringer", QUEST_HERO, '@', false},
        {"chandler", QUEST_HERO, '@', false}, {"cisterns", QUEST_BIOME, ' ', false},
        {"wyrm", QUEST_MONSTER, 'W', false},
    };
    int32_t count = (int32_t)(sizeof things / sizeof *things) - (rules == 2);
    if ((rules != 2 && rules != 3) || nth >= count) {
        return false;
    }
    *thing = things[nth];
    return true;
}

static const QuestCatalogue test_catalogue = {nth_test_thing};
