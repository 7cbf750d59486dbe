/* What follows a verb in a script: reading it, and spelling an action's. */
#pragma once

#include "base/line.h"
#include "replay/vocabulary.h"
#include "ui/command.h"

#define COUNT_LIMIT 1000000000

/* For the command's verb. A layer's name points into the line. */
bool operands_take(const Vocabulary *vocabulary, Line *line, Command *command, Error *error);
bool operands_take_point(Line *line, Point *point, Error *error);
bool operands_take_seed(Line *line, uint64_t *seed, Error *error);
bool operands_take_size(Line *line, int32_t limit, Size *size, Error *error);
/* Appends the line that takes just this action. */
void operands_spell_action(const RuleSet *rules, Action action, Text *text);
