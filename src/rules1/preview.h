/* What an action would do, and whether a key should ask first. `self` is a Game. */
#pragma once

#include "rules/rule_set.h"

void r1_preview(const void *self, Action action, Preview *preview);
/* Scripts press keys, so which actions are asked about is as frozen as the rules. */
bool r1_preview_needs_confirming(const void *self, Action action, Text *question);
