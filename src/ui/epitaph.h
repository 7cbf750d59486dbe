/* The words of the last screen. These append markup. */
#pragma once

#include "ui/ui.h"

/* Two lines: how and where it ended, and the score, the hero and the seed. */
void epitaph_headline(const Ui *ui, Text *text);
/* A moment of the game: a line for the turn and the action that led to it, which may be NULL, and
 * then what happened. */
void epitaph_turn(Session *moment, const Action *action, Text *text);
/* The next Hour, the harm, the route and the build. */
void epitaph_story(const Ui *ui, int32_t width, Text *text);
bool epitaph_has_next_hour(const Ui *ui);
