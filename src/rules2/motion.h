/* Every way for a creature to get from one cell to another. The hero is never forced into a chasm
 * and never hurt by a crash, since neither could have been marked. */
#pragma once

#include "rules2/game.h"

/* A step of its own to a free cell, or the end of a leap. */
void motion_step(Game *game, Actor *actor, Point to);
/* It flies until something stops it, and crashes into that. `by` is spared any bell that it hits.
 */
void motion_push(Game *game, Actor *actor, Direction direction, int32_t distance, Actor *by);
/* Up to the cell beside `towards`. */
void motion_pull(Game *game, Actor *actor, Point towards);
void motion_swap(Game *game, Actor *a, Actor *b);
/* The hero's, over any ground, to the farthest cell that can be stood on. */
void motion_leap(Game *game, Direction direction, int32_t distance);
/* Whether, for all that the player knows, it would get anywhere. */
bool motion_can_leap(const Game *game, Direction direction, int32_t distance);
/* A monster runs the line that it has marked, and crashes or falls at its end. */
void motion_rush(Game *game, Actor *monster, Point aim, int32_t length);
/* Currents carry whoever is in them. */
void motion_drift(Game *game);
