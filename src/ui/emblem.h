/* The chained bell and the candle, for the menu. */
#pragma once

#include "view/screen.h"

#define EMBLEM_WIDTH 28
#define EMBLEM_HEIGHT 12

void emblem_draw(Screen *screen, Rect area);
