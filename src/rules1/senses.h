/* What the player can tell of a game. The percept and travel ask here, so nothing unseen leaks. */
#pragma once

#include "rules1/game.h"

/* As last seen. */
Spot r1_senses_spot(const Game *game, Point p);
/* NULL unless a monster is in sight there. */
const Creature *r1_senses_monster_at(const Game *game, Point p);
/* These list what is in sight, and return the count. Monsters come nearest first. */
int32_t r1_senses_monsters(const Game *game, const Creature *monsters[MONSTER_LIMIT]);
int32_t r1_senses_finds(const Game *game, Find finds[PERCEPT_CELL_LIMIT]);
int32_t r1_senses_marks(const Game *game, Mark marks[PERCEPT_CELL_LIMIT]);
/* What the marks on a cell come to. */
int32_t r1_senses_marked_damage(const Game *game, Point p);
/* What the ground there does to the player who steps on it. */
int32_t r1_senses_ground_damage(const Game *game, Point p);
/* False until the stairs or the bell are seen, except on a vast level. */
bool r1_senses_goal(const Game *game, Point *goal);
/* One word for what it will do: "asleep", "stirring", "wandering", "hunting", "fleeing", "reeling",
 * "resting", "striking", "stealing", or the name of the attack that it has announced. */
const char *r1_senses_intent(const Game *game, const Creature *monster);
