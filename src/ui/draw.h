/* Puts a frame together: the game, its messages and footer, and the open screens. */
#pragma once

#include "ui/ui.h"

void draw_frame(const Ui *ui, Screen *screen);
