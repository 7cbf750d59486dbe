/* The side pane and the message lines. */
#pragma once

#include "view/layout.h"
#include "view/log.h"

void pane_draw(Screen *screen, const Layout *layout, const Viewpoint *viewpoint, const Game *game);
/* The essentials in one line of markup, for a screen with no pane. */
void pane_summary(const Game *game, Text *text);
/* The latest messages as markup, oldest first; those of one turn share a paragraph. */
void pane_messages(const Log *log, int32_t count, Text *text);
