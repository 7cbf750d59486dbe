/* How to put the terminal back without curses, which a signal handler may not call. */
#pragma once

#include <stdbool.h>

/* Notes the terminal as it is, and arms the way out. Its terminfo entry must be loaded. */
void way_out_prepare(void);
void way_out_arm(bool is_needed);
/* Does nothing unless armed. Safe in a signal handler; it also runs at exit. */
void way_out_take(void);
