/* Every action that can be taken now. */
#pragma once

#include "rules/rule_set.h"

/* An aimed item is listed once for each monster in reach. */
int32_t r1_legal_actions(const void *self, Action actions[LEGAL_ACTION_LIMIT]);
