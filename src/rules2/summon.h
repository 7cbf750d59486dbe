/* Monsters that come into being during play. Each is hunting, and does nothing in its first turn.
 */
#pragma once

#include "rules2/game.h"

/* As near to `centre` as there is room, and at most `radius` away. NULL if there is none. */
Actor *summon_near(Game *game, Species species, Point centre, int32_t radius);
/* That far from the hero and in a straight line of sight, or else nearer. */
Actor *summon_at_distance(Game *game, Species species, int32_t distance);
