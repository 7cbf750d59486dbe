/* The screen at the bottom of the stack: the game itself, and what each key does to it. */
#pragma once

#include "ui/ui.h"

void play_open(Ui *ui);
