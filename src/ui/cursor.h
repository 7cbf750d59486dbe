/* The cursor: for looking, travelling and pinning a camera. */
#pragma once

#include "ui/ui.h"

/* The verb is VERB_LOOK, VERB_GOTO or VERB_PIN. */
void cursor_open(Ui *ui, Verb verb);
/* Where a step or a run takes a cursor that stays within the bounds. */
Point cursor_step(Point at, const Binding *step, Rect bounds);
