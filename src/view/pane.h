/* The side pane. */
#pragma once

#include "view/column.h"
#include "view/layout.h"
#include "view/screen.h"

void pane_draw(Screen *screen, const Layout *layout, Session *session, const PaneKeys *keys);
/* The essentials in one line of markup, for a screen with no pane. */
void pane_summary(const Percept *percept, Text *text);
