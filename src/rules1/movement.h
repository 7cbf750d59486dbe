/* Where a monster steps. Each of these takes one step, or none if there is no good one. */
#pragma once

#include "rules1/flow.h"
#include "rules1/game.h"

/* The monsters' part of one turn. A flow is made when it is first needed: start each with no rings.
 */
typedef struct {
    Game *game;
    Point centre; /* of the flows */
    Flow flows[FLOW_KINDS];
} Pursuit;

/* Round walls, harmful ground and other monsters, and over spikes if there is no other way. */
void r1_movement_approach(Pursuit *pursuit, Creature *monster);
/* For a shy monster that sees the player: it looks for a shot, and comes no nearer than it must. */
void r1_movement_keep_distance(Pursuit *pursuit, Creature *monster, int32_t distance);
/* False if it is cornered. */
bool r1_movement_back_off(Game *game, Creature *monster);
void r1_movement_wander(Game *game, Creature *monster);
/* Whether a monster there would have the player between itself and another. */
bool r1_movement_is_flanking(const Game *game, Point at);
