/* The first game, as released in 1.0.0. It is frozen: tests/traces/rules-1 fails if play changes.
 */
#pragma once

#include "rules/rule_set.h"

extern const RuleSet r1_rule_set;
