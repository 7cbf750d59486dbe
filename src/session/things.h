/* Questions about any rule set's things and actions. */
#pragma once

#include "rules/rule_set.h"

static inline bool things_has_action(const RuleSet *rules, ActionKind kind) {
    return rules->action_kinds >> kind & 1;
}

static inline const Lore *things_lore(const RuleSet *rules, ThingKind kind, int32_t id) {
    return rules->lore((Thing){kind, id});
}

static inline const char *things_name(const RuleSet *rules, ThingKind kind, int32_t id) {
    return things_lore(rules, kind, id)->name;
}

static inline bool things_is_aimed(const RuleSet *rules, int32_t item) {
    return things_lore(rules, THING_ITEM, item)->flags & LORE_AIMED;
}

/* The id of that name, in any letter case; 0 if there is none. */
int32_t things_find(const RuleSet *rules, ThingKind kind, const char *name);
/* Appends nothing where the rule set has no descriptions. */
void things_describe(const RuleSet *rules, Thing thing, Text *text);
/* False if a field that the action's kind uses is out of range. The others are set to 0. */
bool things_vet_action(const RuleSet *rules, Action *action);
