/* The ground as the player knows it, and the light on what is in sight. */
#pragma once

#include "rules2/game.h"

/* These are RuleSet's `survey` and `summarise`. */
void survey_area(const Game *game, Rect area, KnownCell *cells);
Summary survey_block(const Game *game, Rect block);
