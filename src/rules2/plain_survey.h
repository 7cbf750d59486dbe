/* The ground as the player knows it, without shades of light, for programs that play. */
#pragma once

#include "rules2/game.h"

/* RuleSet's `survey_plainly`. */
void plain_survey(const Game *game, Rect area, CellArrays arrays);
