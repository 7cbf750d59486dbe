/* The cursor: for looking, travelling, pinning a camera and aiming. */
#pragma once

#include "ui/ui.h"

/* The verb is VERB_LOOK, VERB_GOTO or VERB_PIN. */
void cursor_open(Ui *ui, Verb verb);
void cursor_open_aim(Ui *ui, int32_t item);
