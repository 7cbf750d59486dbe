/* Keys, the mouse and the clock, handed to the top screen. ui.h includes this. */
#pragma once

#include "base/geometry.h"
#include "ui/key.h"

#define UI_STILL (-1)

typedef struct Ui Ui;

void ui_key(Ui *ui, Key key);
/* A click on the name of a key presses it. */
void ui_click(Ui *ui, Point screen_cell);
/* The pointer has moved there, with no button down. It never changes the game. */
void ui_hover(Ui *ui, Point screen_cell);
/* Any text will do. Outside a text field it is ignored. */
void ui_paste(Ui *ui, const char *text);
/* Milliseconds without input after which ui_tick is due, or UI_STILL. */
int32_t ui_delay(const Ui *ui);
void ui_tick(Ui *ui);
