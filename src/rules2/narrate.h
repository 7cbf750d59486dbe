/* The words for what happens. */
#pragma once

#include "rules2/game.h"

/* Appends its sentence, if it has one. */
Tone narrate_happening(const Game *game, const Happening *happening, Text *text);
/* "slain by a rat"; nothing while the game goes on. */
void narrate_outcome(const Game *game, Text *text);
/* "a", "an", "some", or "the" before a name with a capital. */
const char *narrate_article(const char *name);
