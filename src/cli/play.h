/* The start of a new game at the terminal. */
#pragma once

#include "cli/console.h"

/* It takes the setup over, and leaves it empty. `record` is the file to record in, or NULL for the
 * usual place. `notice` is said on the first screen unless it is empty. */
Status play_new_game(Console *console, Setup *setup, const char *record, const char *notice);
