#include "session/registry.h"

#include "base/memory.h"
#include "rules1/rules1.h"
#include "rules2/rules2.h"
#include "walk/walk.h"

/* Oldest first. */
static const RuleSet *const rule_sets[] = {
    &r1_rule_set,
    &rules2_rule_set,
};

const RuleSet *registry_find(int32_t version) {
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        if (rule_sets[i]->version == version) {
            return rule_sets[i];
        }
    }
    return NULL;
}

const RuleSet *registry_latest(void) {
    return rule_sets[COUNT_OF(rule_sets) - 1];
}

static bool nth_quest_thing(int32_t version, int32_t nth, QuestThing *thing) {
    const RuleSet *rules = registry_find(version);
    return rules && rules->quest_catalogue && rules->quest_catalogue->thing(version, nth, thing);
}

const QuestCatalogue *registry_catalogue(void) {
    static const QuestCatalogue catalogue = {nth_quest_thing};
    return &catalogue;
}

const RuleSet *registry_walk(void) {
    return &walk_rule_set;
}

const RuleSet *registry_walk_dungeon(void) {
    return &r1_rule_set;
}
