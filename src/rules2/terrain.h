/* What ground does, and what is done to it. It treats everyone alike. */
#pragma once

#include "rules2/game.h"

/* Spills a ground over a cell, if that can take it. `turns` is 0 for the ground's own span. */
void terrain_lay(Game *game, Point p, int32_t ground, int32_t turns);
/* Lights a sconce or a brazier. */
void terrain_kindle(Game *game, Point p);
/* A fixture answers a knock that came in that direction. */
void terrain_knock(Game *game, Point p, Direction direction, Actor *by);
/* Someone has come onto a cell: doors open, bones crunch, flames drown and monsters fall. */
void terrain_receive(Game *game, Actor *actor);
/* What the ground at `p` would do to this creature when blows land. */
int32_t terrain_harm(const Game *game, const Actor *actor, Point p);
/* Whether a ground that keeps a rhythm strikes there this turn. */
bool terrain_is_on_beat(const Game *game, Rhythm rhythm, Point level_point);
/* The ground of a cell in sight. A swinging bell is no ground, but is shown as one. */
uint8_t terrain_shown(const Game *game, Point p);
/* These two change every lamp on the floor, and the hero knows it. */
void terrain_darken(Game *game);
void terrain_brighten(Game *game);
/* Fire spreads, and what lasts only a while fades. */
void terrain_tick(Game *game);

/* False for nearly everyone, and much quicker to ask than terrain_harm. */
static inline bool terrain_may_harm(const Floor *floor, const Actor *actor) {
    return plane_at(&floor->harmful, actor->at) ||
           actor_is(actor, plane_at(&floor->wet, actor->at) ? TRAIT_BURNS : TRAIT_SWIMS);
}
