/* What the mouse is on while the game is in view, and the note that says so. */
#pragma once

#include "ui/button.h"
#include "ui/ui.h"

/* In the footer, or in the pane where nothing covers it. */
Button pointer_button(const Ui *ui, const Screen *frame, Point cell);
/* The tile under the cell: on the map, or that of a monster that the pane names there. */
bool pointer_tile(const Ui *ui, const Screen *frame, Point cell, Point *tile);
/* The `hover` of a screen that only draws from where the pointer is. */
void pointer_follow(Ui *ui, void *state, Point cell);
/* Marks what the pointer is on, and describes it in a note beside it. */
void pointer_draw(const Ui *ui, const Canvas *canvas);
