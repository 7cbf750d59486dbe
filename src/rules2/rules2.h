/* The game of today: one candle, six floors, and nothing that hurts unshown. */
#pragma once

#include "rules/rule_set.h"

extern const RuleSet rules2_rule_set;
