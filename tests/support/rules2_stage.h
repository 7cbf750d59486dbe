/* Scenes of rules 2, set up and played from C. The game is static: one at a time. */
#pragma once

#include "rules2/game.h"

#define STAGE_MAP_LIMIT 8

/* A game on these maps, which stay the caller's. */
Game *stage_maps(Map *const *maps, int32_t count, uint64_t seed);
/* The empty hall of 17 by 11, with the hero at 8,5. */
Game *stage_arena(Hour hour);
/* These fail the test if the action is refused. */
void stage_act(Game *game, Action action);
void stage_ground(Game *game, int32_t ground, Point p);
Actor *stage_monster(Game *game, Species species, Point p, Mood mood);
/* Takes every monster off the floor. */
void stage_clear(Game *game);
/* One press of a travel key. Returns the steps taken. */
int32_t stage_travel(Game *game, TravelKind kind, Point target);
/* The cells that the hero could walk to, by safe steps. */
Plane stage_reachable(const Game *game);
