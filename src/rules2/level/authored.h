/* What a quest says of the game and of its levels. All of these take a game that has a quest. */
#pragma once

#include "rules2/game.h"

/* Gives the hero what the quest begins with. */
void authored_equip(Game *game);
/* For a floor that has just been begun: its biome, its keys' names and its guardians. */
void authored_begin(Game *game);
/* Puts down what is placed on cells that have just come into play. */
void authored_place(Game *game, const Plane *fresh);
bool authored_has_way_on(const Game *game);
/* Those of its stairs' gifts that the hero does not have. Returns the count. */
int32_t authored_offers(const Game *game, int32_t offers[OFFER_LIMIT]);
/* The text of the sign at a point of the level; empty if there is none. */
const char *authored_sign(const Game *game, Point level_point);
