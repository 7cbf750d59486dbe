/* A tiny rule set with one of everything that rules 1 lacks: heroes, hours, a keyed pack, a candle,
 * a shrine, noise and faint marks. It shows that nothing above src/rules knows any one game.
 *
 * The hero starts at 2,2 in a 20x9 room. A moth at 5,2 marks 4,2 faintly and 5,3 heavily. A shrine
 * is at 2,3, a flare lies at 3,1, and columns from 12 on are unseen. */
#pragma once

#include "rules/rule_set.h"

extern const RuleSet toy_rule_set;
