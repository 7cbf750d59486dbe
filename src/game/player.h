/* The player's part of a turn. Each action has a check, which changes nothing, and an effect. */
#pragma once

#include "game/game.h"

/* What a blow from where the player stands would take off it; 0 if it would be blocked. */
int32_t player_blow(const Game *game, const Creature *monster);
void player_move(Game *game, Direction direction);
Refusal player_check_shove(const Game *game, Direction direction);
void player_shove(Game *game, Direction direction);
Refusal player_check_dash(const Game *game, Direction direction);
void player_dash(Game *game, Direction direction);
void player_gain(Game *game, Upgrade upgrade);

Refusal item_check(const Game *game, Item item, Point target);
void item_use(Game *game, Item item, Point target);
/* Commits to memory the level, or on a vast one all of it that is near. */
void item_chart_level(Game *game);

Refusal arena_check(const Game *game, Action action);
void arena_apply(Game *game, Action action);
