/* The real binary in a long hall, three cells wide, with the player at 2,2. */
#pragma once

#include "support/pty.h"

/* Carries on from these lines of script, which choose the rules and the mode and set the hall up.
 * `environment` is as for pty_start. */
Pty *hall_start(const char *environment, const char *header, const char *commands);
/* Ends it, and gives a member of the state that it saved: "turn", "pos". */
const char *hall_finish(Pty *pty, const char *member);
/* Sends nothing for this long. */
void hall_pause(Pty *pty, double seconds);
