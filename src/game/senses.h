/* What the player can tell of a game. The screen, `print state` and the bots all ask here, so
 * nothing unseen leaks. In walk mode there are no monsters, items or marks. */
#pragma once

#include "game/game.h"

#define SENSES_CELL_LIMIT (2 * SIGHT_SIDE * SIGHT_SIDE)

/* A cell on which a heavy attack lands next turn. */
typedef struct {
    Point at;
    int32_t damage; /* of all such attacks together */
} Mark;

typedef struct {
    Point at;
    Item item;
} Find;

/* As last seen; in walk mode, as drawn. */
Spot senses_spot(const Game *game, Point p);
/* NULL unless a monster is in sight there. */
const Creature *senses_monster_at(const Game *game, Point p);
/* These list what is in sight, and return the count. Monsters come nearest first. */
int32_t senses_monsters(const Game *game, const Creature *monsters[MONSTER_LIMIT]);
int32_t senses_finds(const Game *game, Find finds[SENSES_CELL_LIMIT]);
int32_t senses_marks(const Game *game, Mark marks[SENSES_CELL_LIMIT]);
/* What the marks on a cell come to. */
int32_t senses_marked_damage(const Game *game, Point p);
/* What the ground there does to the player who steps on it. */
int32_t senses_ground_damage(const Game *game, Point p);
/* False until the stairs or the bell are seen, except on a vast level. */
bool senses_goal(const Game *game, Point *goal);
/* One word for what it will do: "asleep", "stirring", "wandering", "hunting", "fleeing", "reeling",
 * "resting", "striking", "stealing", or the name of the attack that it has announced. */
const char *senses_intent(const Game *game, const Creature *monster);
/* What the player's blow would take off it from where the player stands; 0 if it would be blocked.
 */
int32_t senses_blow(const Game *game, const Creature *monster);
