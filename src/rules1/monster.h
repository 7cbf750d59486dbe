/* What monsters do with their turns. */
#pragma once

#include "rules1/game.h"

typedef enum {
    MELEE_NONE,
    MELEE_STRIKE,
    MELEE_STEAL
} Melee;

/* Those near the player act; the rest wait. */
void r1_monsters_take_turns(Game *game);
/* What a hunter that is free to act would do to the player where they stand, without warning. */
Melee r1_monster_melee(const Game *game, const Creature *monster);
