/* Keys and clicks, from whatever sequences the terminal sends for them. */
#pragma once

#include "term/terminal.h"

/* Curses must be open. */
void keyboard_start(void);
/* The next key or click that has arrived, INPUT_END if the terminal cannot be read any more, or
 * INPUT_NONE. What is not understood is skipped whole, never taken for the keys that spell it. */
Input keyboard_read(void);
