/* What a bot thinks things are worth, in hundredths of a point of health. */
#pragma once

#include "rules2/game.h"

#define HEALTH_WORTH 100

int32_t taste_item(Item item);
/* To a hero who has the game's gifts. */
int32_t taste_gift(const Game *game, Gift gift);
/* Of the gifts that stairs of a family might offer. */
int32_t taste_family(const Game *game, Family family);
