/* The game's voice: events and outcomes in words. */
#pragma once

#include "game/game.h"
#include "view/log.h"

/* Tells the events of the latest action. */
void narrate_events(const Game *game, Log *log);
/* "slain by a rat", "rang the Dawn Bell", or "" while the game goes on. */
void narrate_outcome(const Game *game, Text *text);
/* "a rat", "an archer", "the Sexton". */
void narrate_one(Species species, Text *text);
/* The lore's text, with its number in. */
void narrate_lore(const Rules *rules, Thing thing, Text *text);
/* "The Undercroft"; NULL on the player's own maps. */
const char *narrate_level_name(const Game *game);
