/* Makes a room into a small problem, and leaves things in it to find. */
#pragma once

#include "rules2/game.h"
#include "rules2/level/dress.h"

#define FULL_SHARE 100

/* The nth of the scenes that suit the floor, going round. The easiest drop out as it deepens. */
const Scene *furnish_scene(const Floor *floor, int32_t nth);
void furnish_ground(const Room *room, const Scene *scene);
/* `share` is the part of a whole room's monsters that it gets. None is put near the hero. */
void furnish_monsters(const Game *game, const Room *room, const Scene *scene, int32_t share);
/* On a bare cell, if one is found. */
bool furnish_thing(const Room *room, Thing thing);
Thing furnish_random_item(Rng *rng);
/* Whoever stands at the way on from a floor of this tier; SPECIES_NONE if nobody does. */
Species furnish_keeper(const Game *game, int32_t tier);
