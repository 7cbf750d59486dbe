/* The rule sets of this build. Nothing else includes their folders. */
#pragma once

#include "rules/rule_set.h"

/* NULL if this build does not know the version. */
const RuleSet *registry_find(int32_t version);
const RuleSet *registry_latest(void);
/* What a quest may name, under any rule set. */
const QuestCatalogue *registry_catalogue(void);

const RuleSet *registry_walk(void);
/* Walk mode has no dungeon of its own, and shows the first game's. */
const RuleSet *registry_walk_dungeon(void);
