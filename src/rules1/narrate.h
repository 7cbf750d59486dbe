/* The game's voice: news and outcomes in words. `self` is a Game. */
#pragma once

#include "rules1/game.h"

Tone r1_narrate(const void *self, int32_t nth, Text *text);
/* "slain by a rat", "rang the Dawn Bell", or nothing while the game goes on. */
void r1_narrate_outcome(const void *self, Text *text);
/* "a", "an" or "the". */
const char *r1_narrate_article(Species species);
/* "The Undercroft"; NULL on the player's own maps. */
const char *r1_narrate_level_name(const Game *game);
