/* Ways over the ground that the player remembers. Points are the level's. */
#pragma once

#include "rules2/game.h"

/* A shortest path that keeps to dry, harmless ground, or else to any that can be stood on. */
PathResult wayfind_path(const Game *game, Point to, Path *path);
/* Whether a cell borders on the unseen, or has something to take or to look at. */
bool wayfind_is_worth_a_visit(const Game *game, Point p);
/* The nearest such cell; where the way on is known only from afar, one that leans towards it. */
bool wayfind_unexplored(const Game *game, Point *target);
/* Whether a monster in sight could walk up to the hero, or hit the hero from where it can get. */
bool wayfind_is_threat(const Game *game, const Actor *monster);
