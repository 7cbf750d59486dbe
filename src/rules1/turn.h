/* The course of a turn, once an action has passed its check. */
#pragma once

#include "rules1/game.h"

/* Takes the level over and puts the player at its start. */
void r1_turn_arrive(Game *game, const Level *level, int32_t depth);
/* The player's own part. */
void r1_turn_begin(Game *game, Action action);
/* Everything that answers it: fire, monsters, the candle, a fall, a win. */
void r1_turn_finish(Game *game);
/* Brings sight and memory up to date. */
void r1_turn_look_around(Game *game);
