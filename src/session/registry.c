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

const RuleSet *registry_walk(void) {
    return &walk_rule_set;
}

const RuleSet *registry_walk_dungeon(void) {
    return &r1_rule_set;
}
