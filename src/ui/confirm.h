/* The question before an action that the rule set calls rash. */
#pragma once

#include "ui/ui.h"

/* Every action that a key or a click asks for goes through here. */
void confirm_or_perform(Ui *ui, Action action);
