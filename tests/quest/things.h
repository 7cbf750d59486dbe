/* A small catalogue, so that the reader is tried with no rule set. Rules 3 add the wyrm. */
#pragma once

#include "format/quest/catalogue.h"

static inline bool nth_test_thing(int32_t rules, int32_t nth, QuestThing *thing) {
    static const QuestThing things[] = {
        {"wall", QUEST_GROUND, '#', true, false},    {"floor", QUEST_GROUND, '.', false, false},
        {"water", QUEST_GROUND, '~', false, false},  {"door", QUEST_GROUND, '+', false, false},
        {"rack", QUEST_GROUND, '=', true, false},    {"stairs", QUEST_GROUND, '>', false, false},
        {"lock", QUEST_GROUND, '&', true, false},    {"sign", QUEST_GROUND, ' ', false, false},
        {"rat", QUEST_MONSTER, 'r', false, false},   {"boar", QUEST_MONSTER, 'b', false, false},
        {"eel", QUEST_MONSTER, 'e', false, false},   {"sexton", QUEST_MONSTER, 'S', false, false},
        {"bell", QUEST_ITEM, '$', false, false},     {"salve", QUEST_ITEM, '!', false, false},
        {"key", QUEST_ITEM, ' ', false, false},      {"ember", QUEST_GIFT, ' ', false, false},
        {"echo", QUEST_GIFT, ' ', false, false},     {"ringer", QUEST_HERO, '@', false, false},
        {"chandler", QUEST_HERO, '@', false, false}, {"cisterns", QUEST_BIOME, ' ', false, false},
        {"wyrm", QUEST_MONSTER, 'W', false, false},
    };
    int32_t count = (int32_t)(sizeof things / sizeof *things) - (rules == 2);
    if ((rules != 2 && rules != 3) || nth >= count) {
        return false;
    }
    *thing = things[nth];
    return true;
}

static const QuestCatalogue test_catalogue = {nth_test_thing};
