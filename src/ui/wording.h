/* Things and actions in words, the same on every screen. These append markup. */
#pragma once

#include "rules/rule_set.h"

#define CHOICE_LABEL_WIDTH 12

/* Its glyph and a space; nothing if it is never on the map. */
void wording_glyph(const RuleSet *rules, Thing thing, Text *text);
/* Padded to that width. A gift has the ink of its family. */
void wording_name(const RuleSet *rules, Thing thing, int32_t width, Text *text);
/* Its glyph, its name in a column of that width, and what it does. */
void wording_entry(const RuleSet *rules, Thing thing, int32_t name_width, Text *text);
/* The width of the longest name of that kind. */
int32_t wording_name_width(const RuleSet *rules, ThingKind kind);
/* A row of a menu that left and right change: "Hero  < Ringer >". */
void wording_choice(const char *label, const char *value, Text *text);
/* A paragraph for each family: "Flame: brand, pyre". */
void wording_build(const RuleSet *rules, const int32_t *gifts, int32_t count, Text *text);
/* "shove east", with no ink of its own. */
void wording_action(const RuleSet *rules, Action action, Text *text);
