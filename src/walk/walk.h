/* Walk mode, the smallest rule set: the bare map, with no fog, monsters or items. */
#pragma once

#include "rules/rule_set.h"

extern const RuleSet walk_rule_set;
