/* The player or a monster. Terrain, pushes and attacks treat both alike. */
#pragma once

#include "base/geometry.h"
#include "rules1/kinds.h"

typedef struct {
    Species species; /* SPECIES_NONE in a free slot */
    int32_t id;
    Point at;
    int32_t health, full_health;

    Mood mood;
    int32_t stir; /* asleep: turns with the player near. Hunting: turns without sight of them */
    int32_t reel; /* turns lost to a crash */
    int32_t rest; /* turns lost to its own attack */
    int32_t cooldown;
    Attack attack; /* the one that lands next turn */
    Point aim;     /* the middle of a lobbed attack */
    Direction heading;
    bool gave_ground; /* a shy monster backs off once between attacks */
    bool has_acted;   /* in this turn; never set between turns */
    Item loot;
    int32_t master; /* the id of whatever sang it into being, or 0 */
} Creature;

uint64_t r1_creature_hash(const Creature *creature);
