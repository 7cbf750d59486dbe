/* Puts things on a floor as it is made. The caller then calls light_relight. */
#pragma once

#include "rules2/floor.h"

/* NULL if there is no room. One that comes in pairs is chained to the last that has no partner. */
Actor *put_monster(Floor *floor, Species species, Point p, Mood mood);
/* A ground, an item, or a sleeping monster. */
void put_thing(Floor *floor, Thing thing, Point p, int32_t tag);
/* Plain floor with nothing on it. */
bool put_is_bare(const Floor *floor, Point p);
/* Only on a bare cell, and never so as to part one safe cell from another. */
bool put_ground_if_harmless(Floor *floor, int32_t ground, Point p);
