#include "format/quest/catalogue.h"

#include <string.h>
#include <strings.h>

#include "base/words.h"

bool catalogue_find(const QuestCatalogue *catalogue, int32_t rules, uint32_t kinds,
                    const char *name, QuestThing *thing) {
    for (int32_t nth = 0; catalogue->thing(rules, nth, thing); nth++) {
        if ((thing->kind & kinds) && (*name | ' ') == (*thing->name | ' ') &&
            strcasecmp(name, thing->name) == 0) {
            return true;
        }
    }
    return false;
}

static bool needs_argument(const char *name) {
    return name_is_key(name) || name_is_lock(name) || name_is_sign(name);
}

bool catalogue_find_glyph(const QuestCatalogue *catalogue, int32_t rules, char glyph,
                          QuestThing *thing) {
    for (int32_t nth = 0; glyph > ' ' && catalogue->thing(rules, nth, thing); nth++) {
        if (thing->glyph == glyph && (thing->kind & QUEST_PLACEABLE) &&
            !needs_argument(thing->name)) {
            return true;
        }
    }
    return false;
}

bool catalogue_find_nearest(const QuestCatalogue *catalogue, int32_t rules, uint32_t kinds,
                            const char *typed, QuestThing *thing) {
    Suggestion suggestion = {.typed = typed};
    for (int32_t nth = 0; catalogue->thing(rules, nth, thing); nth++) {
        if (thing->kind & kinds) {
            suggestion_offer(&suggestion, thing->name);
        }
    }
    return suggestion.nearest && catalogue_find(catalogue, rules, kinds, suggestion.nearest, thing);
}

const char *catalogue_kinds_name(uint32_t kinds) {
    switch (kinds) {
    case QUEST_GROUND:
        return "a ground";
    case QUEST_MONSTER:
        return "a monster";
    case QUEST_ITEM:
        return "an item";
    case QUEST_GIFT:
        return "a gift";
    case QUEST_HERO:
        return "a hero";
    case QUEST_BIOME:
        return "a biome";
    case QUEST_ITEM | QUEST_GIFT:
        return "an item or a gift";
    default:
        return "a monster, item or ground";
    }
}

bool name_is_exit(const char *name) {
    return strcmp(name, "stairs") == 0 || strcmp(name, "bell") == 0;
}

bool name_is_key(const char *name) {
    return strcmp(name, "key") == 0;
}

bool name_is_lock(const char *name) {
    return strcmp(name, "lock") == 0;
}

bool name_is_sign(const char *name) {
    return strcmp(name, "sign") == 0;
}
