/* What is lit, and so who sees the hero. */
#pragma once

#include "rules2/game.h"

/* Of the candle; 0 when it is out. */
int32_t light_radius(const Game *game);
/* By the candle, a lamp or a fire. The hero's line of sight is up to date. */
bool light_reaches(const Game *game, Point p);
/* From how far monsters can see the hero. */
int32_t light_shows_hero_within(const Game *game);
/* The cells of a row that are in or beside a fire. */
uint64_t light_beside_flame(const Floor *floor, int32_t y);
/* Firelight goes two cells, but not through a wall. */
uint64_t light_firelit_row(const Floor *floor, int32_t y);

/* Lets a lamp that now stands there shine. */
void light_add_lamp(Floor *floor, Point p);
/* Works out the light of all lamps afresh. */
void light_relight(Floor *floor);
