/* The map in small: the minimap round the player, and the overview of the whole. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

void minimap_draw(Screen *screen, const Layout *layout, int32_t scale, Session *session);
/* With the first camera's rectangle on it. Of an endless map, the part round the player. */
void overview_draw(Screen *screen, Rect area, const Layout *layout, Session *session);
