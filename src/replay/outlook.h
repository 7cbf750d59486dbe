/* What `print map` and `print actions` print. Each appends one JSON value. */
#pragma once

#include "session/session.h"

/* In cells from the player. */
#define OUTLOOK_REACH 64

void outlook_write_map(Session *session, Text *text);
void outlook_write_actions(Session *session, Text *text);
