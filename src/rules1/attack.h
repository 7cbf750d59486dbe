/* Heavy attacks: announced in one turn, with their cells marked, and landing in the next. */
#pragma once

#include "rules1/game.h"

#define ATTACK_CELL_LIMIT (DIR_COUNT * SIGHT_RADIUS)

/* The attack that a hunter that sees the player would announce now, or ATTACK_NONE. */
Attack r1_attack_choose(const Game *game, const Creature *monster);
void r1_attack_announce(Game *game, Creature *monster, Attack attack);
/* The cells that its announced attack threatens, nearest first along a line. Returns the count. */
int32_t r1_attack_cells(const Game *game, const Creature *monster, Point cells[ATTACK_CELL_LIMIT]);
void r1_attack_land(Game *game, Creature *monster);
