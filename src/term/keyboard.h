/* Keys and clicks, from whatever sequences the terminal sends for them. */
#pragma once

#include "term/background.h"
#include "term/terminal.h"

/* Curses must be open. */
void keyboard_start(void);
/* The next key or click that has arrived, INPUT_END if the terminal cannot be read any more, or
 * INPUT_NONE. What is not understood is skipped whole, never taken for the keys that spell it.
 * The answer to background_ask comes the same way, and sets `background`. */
Input keyboard_read(Background *background);
