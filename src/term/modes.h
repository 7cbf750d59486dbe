/* The modes that curses does not manage: mouse reports, and brackets round what is pasted. */
#pragma once

#include "base/text.h"

/* These append nothing for a terminal that might print the sequences. */
void modes_turn_on(Text *out, bool reports_motion);
void modes_turn_off(Text *out);
