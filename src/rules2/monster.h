/* What monsters do once blows have landed: notice, move, and wind up. None of it hurts. */
#pragma once

#include "rules2/game.h"

/* Farther from the hero than this, a monster with nothing to do stands still. */
#define WANDER_DISTANCE 9

/* It knows where the hero is now. */
void monster_hunt(const Game *game, Actor *monster);
void monster_make_for(Actor *monster, Point goal);
bool monster_perceives_hero(const Game *game, const Actor *monster);
/* Whether it must be among its floor's `busy`. */
bool monster_is_busy(const Floor *floor, const Actor *monster);
void monster_act_all(Game *game);
