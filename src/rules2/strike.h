/* The moment in a turn when everything that was marked lands, all at once. This is the only place
 * where the hero is hurt, and the marks are read from the same few functions. */
#pragma once

#include "rules2/game.h"

/* What a monster has marked for the hero, on whichever cells it reaches; 0 if nothing. */
int32_t strike_threat(const Game *game, const Actor *monster);
/* The mark on a cell: what the hero would take there. */
Mark strike_mark(const Game *game, Point p);
/* The mark on the hero's cell, but no more than the hero has to lose. */
int32_t strike_danger(const Game *game);
void strike_land(Game *game);

/* The monsters whose marks the player is shown. Listed once, they make many marks quicker. */
typedef struct {
    int32_t count;
    const Actor *monsters[MONSTER_LIMIT];
    int32_t harms[MONSTER_LIMIT];
} Threats;

void strike_list_threats(const Game *game, Threats *threats);
Mark strike_mark_of(const Game *game, const Threats *threats, Point p);
