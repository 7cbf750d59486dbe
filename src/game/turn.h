/* The course of a turn in the rogue and arena modes, once an action has passed its check. */
#pragma once

#include "game/game.h"

/* Takes the level over and puts the player at its start. */
void turn_arrive(Game *game, const Level *level, int32_t depth);
/* The player's own part. */
void turn_begin(Game *game, Action action);
/* Everything that answers it: fire, monsters, the candle, a fall, a win. */
void turn_finish(Game *game);
/* Brings sight and memory up to date. */
void turn_look_around(Game *game);
