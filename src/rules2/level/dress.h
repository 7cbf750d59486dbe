/* Lays a scene's ground in a room. No pattern parts one safe cell from another. */
#pragma once

#include "base/random.h"
#include "rules2/floor.h"

typedef struct {
    Floor *floor;
    Rect box; /* not all of it need be floor */
    Rng *rng;
    bool keeps_walls; /* as a map's author drew them */
} Room;

Point dress_pick(const Room *room);
/* False if a few tries find no bare cell. */
bool dress_pick_bare(const Room *room, Point *p);
void dress_feature(const Room *room, Feature feature);
/* Against a wall, if it can. */
void dress_sconce(const Room *room, bool is_lit);
