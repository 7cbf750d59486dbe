/* A key that a frame names in INK_KEY is a button, together with the words that follow it. So
 * whatever shows a key works with the mouse too. */
#pragma once

#include "ui/key.h"
#include "view/screen.h"

typedef struct {
    Key key; /* PRESS_NONE if there is no button */
    Rect place;
} Button;

/* Only the part of the cell's row that lies in the area is read. */
Button button_at(const Screen *screen, Rect area, Point cell);
/* Shows that the pointer is on it. */
void button_light(Screen *screen, Button button);
