/* A game of rules 2 with its screens, played by keys and the mouse with no terminal. One at a time:
 * each ends the one before. */
#pragma once

#include "support/support.h"
#include "ui/ui.h"

#define assert_shows(ui, words) assert_contains(seat_screen(ui), words)
#define assert_hides(ui, words) assert_null(strstr(seat_screen(ui), words))

/* The empty hall of 17 by 11, with the ringer at 8,5, after these lines of script. */
Ui *seat_arena(const char *commands);
/* The text of a quest, and lines of script to play in it. */
Ui *seat_quest(const char *quest, const char *commands);
/* Spelled as in scripts. */
void seat_keys(Ui *ui, const char *keys);
/* As `print screen` gives it. */
const char *seat_screen(Ui *ui);
/* The cell where these words first begin. Fails the test if they do not show. */
Point seat_find(Ui *ui, const char *words);
/* The cell of that tile's glyph. */
Point seat_tile(Ui *ui, Point tile);
