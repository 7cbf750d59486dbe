#include "replay/vocabulary.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "session/session.h"
#include "session/things.h"

#define NO_THING ((Thing){0})

void name_list_add(NameList *list, const char *name, Thing thing) {
    size_t count = (size_t)++list->count;
    list->names = memory_resize(list->names, count + 1, sizeof(const char *));
    list->things = memory_resize(list->things, count, sizeof(Thing));
    list->names[count - 1] = name;
    list->names[count] = NULL;
    list->things[count - 1] = thing;
}

void name_list_free(NameList *list) {
    free(list->names);
    free(list->things);
    *list = (NameList){0};
}

static void add_things(NameList *list, const RuleSet *rules, ThingKind kind, uint32_t unwanted) {
    for (Thing thing = {kind, 1}; thing.id <= rules->thing_counts[kind]; thing.id++) {
        const Lore *lore = rules->lore(thing);
        if (!(lore->flags & unwanted)) {
            name_list_add(list, lore->name, thing);
        }
    }
}

static bool has_name(const NameList *list, const char *name) {
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->names[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static void add_families(NameList *list, const RuleSet *rules) {
    for (int32_t gift = 1; gift <= rules->thing_counts[THING_GIFT]; gift++) {
        const char *family = things_lore(rules, THING_GIFT, gift)->family;
        if (family && !has_name(list, family)) {
            name_list_add(list, family, NO_THING);
        }
    }
}

static void add_catalogue(NameList *lists, const RuleSet *rules) {
    static const ThingKind placed[] = {THING_GROUND, THING_MONSTER, THING_ITEM, THING_GIFT};
    static const ThingKind given[] = {THING_ITEM, THING_GIFT, THING_GROUND, THING_MONSTER};
    add_things(&lists[NAMES_GROUND], rules, THING_GROUND, LORE_SOLID);
    add_things(&lists[NAMES_MONSTER], rules, THING_MONSTER, 0);
    add_things(&lists[NAMES_ITEM], rules, THING_ITEM, 0);
    add_things(&lists[NAMES_GIFT], rules, THING_GIFT, 0);
    add_things(&lists[NAMES_MOVE], rules, THING_MOVE, 0);
    add_things(&lists[NAMES_HERO], rules, THING_HERO, 0);
    add_things(&lists[NAMES_BIOME], rules, THING_BIOME, 0);
    for (size_t i = 0; i < COUNT_OF(placed); i++) {
        add_things(&lists[NAMES_TO_PLACE], rules, placed[i], LORE_INTERNAL);
        add_things(&lists[NAMES_TO_GIVE], rules, given[i], LORE_INTERNAL);
    }
    add_families(&lists[NAMES_FAMILY], rules);
    for (const char *const *intent = rules->intents; intent && *intent; intent++) {
        name_list_add(&lists[NAMES_INTENT], *intent, NO_THING);
    }
}

void vocabulary_init(Vocabulary *vocabulary, const RuleSet *rules) {
    *vocabulary = (Vocabulary){.rules = rules};
    NameList *lists = vocabulary->lists;
    for (NameSet set = 0; set < NAME_SET_COUNT; set++) {
        lists[set].names = memory_new(1, sizeof(const char *));
    }
    for (GameStatus status = GAME_PLAYING; status <= GAME_WON; status++) {
        name_list_add(&lists[NAMES_STATUS], game_status_name(status), NO_THING);
    }
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        name_list_add(&lists[NAMES_MOOD], mood_name(mood), NO_THING);
    }
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        name_list_add(&lists[NAMES_DIRECTION], direction_name(d), NO_THING);
    }
    add_catalogue(lists, rules);
}

void vocabulary_free(Vocabulary *vocabulary) {
    for (NameSet set = 0; set < NAME_SET_COUNT; set++) {
        name_list_free(&vocabulary->lists[set]);
    }
}
