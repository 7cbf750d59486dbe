/* The player, the monsters in sight and the cells that they mark. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

void figures_draw(Screen *screen, const Layout *layout, Session *session);
