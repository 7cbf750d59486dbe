/* Previews. The hero's part of the turn is played on a copy, which stops at the first cell that the
 * player cannot see, so a preview is true and tells nothing new. */
#pragma once

#include "rules2/game.h"

/* These take an action that has passed its check. */
void foresee_action(const Game *game, Action action, Preview *preview);
/* Whether a key must ask first, as it must before whatever may kill. Appends the question. */
bool foresee_needs_confirming(const Game *game, Action action, Text *question);
