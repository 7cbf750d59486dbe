/* What the items do. */
#pragma once

#include "rules1/game.h"

Refusal r1_item_check(const Game *game, Item item, Point target);
void r1_item_use(Game *game, Item item, Point target);
/* Commits to memory the level, or on a vast one all of it that is near. */
void r1_item_chart_level(Game *game);
