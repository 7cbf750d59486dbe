/* The page of help that says what is drawn on the map. */
#pragma once

#include "rules/rule_set.h"

/* Appends markup. */
void help_signs_write(const RuleSet *rules, Text *text);
