/* What the files of the interface share. */
#pragma once

#include "game/travel.h"
#include "ui/ui.h"

/* Starts an answer to a key or a command: earlier messages are no longer fresh. */
void ui_begin(Ui *ui);
/* As ui_act, within an answer that has begun. */
bool ui_perform(Ui *ui, Action action);
/* Sets `last` and says it. `reason` is in small letters, and is copied. */
void ui_decline(Ui *ui, const char *reason);
void ui_open(Ui *ui, Prompt prompt);
/* Carries a command out, within an answer that has begun. */
void ui_carry_out(Ui *ui, const Command *command);
/* Appends the first key that is bound to the verb. */
void ui_append_key(const Ui *ui, Verb verb, Text *text);
/* False if the key is none of the eight directions. `far` is set for a running key. */
bool ui_key_direction(const Ui *ui, Key key, Direction *direction, bool *far);

void cursor_open(Ui *ui, Prompt prompt);
void cursor_key(Ui *ui, Key key);
void cursor_click(Ui *ui, Point tile);

void menu_key(Ui *ui, Key key);
void menu_draw(Ui *ui, Rect area);
void page_key(Ui *ui, Key key);
void page_draw(Ui *ui, const Layout *layout, Rect area);

/* Markup that explains what is on a cell. */
void describe_cell(const Game *game, Point p, Text *text);
/* Draws what the action would do, and appends it in words; or why it cannot be done. */
void preview_action(Ui *ui, const Layout *layout, Action action, Text *text);
/* On the first level, says the next thing that is worth knowing. */
void hints_give(Ui *ui);
