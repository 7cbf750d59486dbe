/* The side pane. */
#pragma once

#include "view/layout.h"
#include "view/screen.h"

/* `slot_keys` names the key of each slot of the pack, where slots have keys; else it is NULL. */
void pane_draw(Screen *screen, const Layout *layout, const Viewpoint *viewpoint, Session *session,
               const char *const *slot_keys);
/* The essentials in one line of markup, for a screen with no pane. */
void pane_summary(const Percept *percept, Text *text);
