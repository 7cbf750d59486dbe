/* What monsters do with their turns. */
#pragma once

#include "game/game.h"

typedef enum {
    MELEE_NONE,
    MELEE_STRIKE,
    MELEE_STEAL
} Melee;

/* Those near the player act; the rest wait. */
void monsters_take_turns(Game *game);
/* What a hunter that is free to act would do to the player where they stand, without warning. */
Melee monster_melee(const Game *game, const Creature *monster);
