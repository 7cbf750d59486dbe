/* The hero's own part of a turn, before anything answers. */
#pragma once

#include "rules2/game.h"

/* Takes an action that has passed its check, and that does not leave the floor by the stairs. */
void hero_act(Game *game, Action action);
/* The hero has come to a cell, and takes or notes what is there. */
void hero_reach_cell(Game *game);
/* Into the pack, or used at once. False if there is no room. */
bool hero_receive(Game *game, Item item);
/* The healing of stairs, shrines and altars. */
void hero_rest(Game *game, int32_t ground);
