/* The player's part of a turn. Each action has a check, which changes nothing, and an effect. */
#pragma once

#include "rules1/game.h"

/* What a blow from where the player stands would take off it; 0 if it would be blocked. */
int32_t r1_player_blow(const Game *game, const Creature *monster);
void r1_player_move(Game *game, Direction direction);
Refusal r1_player_check_shove(const Game *game, Direction direction);
void r1_player_shove(Game *game, Direction direction);
Refusal r1_player_check_dash(const Game *game, Direction direction);
void r1_player_dash(Game *game, Direction direction);
void r1_player_gain(Game *game, Upgrade upgrade);
