/* Which actions can be taken. The answers rest only on what the player can see. */
#pragma once

#include "rules2/game.h"

Refusal check_action(const Game *game, Action action);
/* That for a step or a blow. */
Refusal check_step(const Game *game, Direction direction);
Refusal check_light(const Game *game);
/* For an item in the pack that is aimed, and for one that is not. */
Refusal check_aim(const Game *game, Item item, Point target);
Refusal check_need(const Game *game, Item item);
/* The two halves of it for a hero's move. */
Refusal check_move_ready(const Game *game, Move move);
Refusal check_move_aim(const Game *game, Move move, Direction direction);
/* The cell that a move in this direction would act on. False if it finds nothing. */
bool check_move_target(const Game *game, Move move, Direction direction, Point *target);
/* Which of the hero's moves it is, or -1. */
int32_t check_move_slot(const Game *game, int32_t move);
/* The first slot of the pack that holds it, or -1. */
int32_t check_pack_slot(const Game *game, int32_t item);
