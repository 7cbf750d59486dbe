/* How a monster chooses a heavy attack, and which cells that marks. */
#pragma once

#include "rules2/game.h"

/* Marks the attack's cells, as aimed at `target`, and commits the monster to it. */
void windup_mark(const Floor *floor, Actor *monster, Attack attack, Point target);
/* Winds up the next of its attacks that is ready and would hit. False if there is none. */
bool windup_try(Game *game, Actor *monster, Point target);
/* Whether from `p` it would have a clear line for one of its attacks. */
bool windup_has_line(const Game *game, const Actor *monster, Point p, Point target);
