/* A batch of games does not fit in the processor's nearer caches, so each is sent for early. */
#pragma once

#include "rules2/game.h"

/* Reads nothing of the game, and so never waits. It suits a floor that does not slide. */
void prefetch_game(const Game *game, Point hero);
