/* The marks that the player is shown: strike.h's, for all cells at once. */
#pragma once

#include "rules2/game.h"

/* Sets the marks, the danger and the overkill of a percept that has none. */
void marks_perceive(const Game *game, Percept *percept);
