/* The state as JSON text: what `print state` prints and `expect` compares. It is written straight
 * out, with jansson for the strings, since a tree takes four times as long and bots ask each turn.
 */
#pragma once

#include "replay/state_game.h"
#include "ui/ui.h"

/* Its `messages` are those with a serial after `told`. */
void state_write(Ui *ui, int64_t told, Text *text);
/* The cells from the player to there, or null. False if the search gave up. */
bool state_write_path(Ui *ui, Point to, Text *text);
