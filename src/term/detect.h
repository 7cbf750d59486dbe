/* Whether there is a terminal to play on, and of what type. */
#pragma once

#include "base/error.h"

/* Loads its terminfo entry, and sends it nothing. A well-known terminal that has no entry here, as
 * after ssh, gets a common one, and TERM is set to that. Fails with one line of advice. */
bool detect_terminal(Error *error);
