/* What is shown when a game ends: last_screen.h where the rule set has a menu, else a few lines. */
#pragma once

#include "ui/ui.h"

/* In place of whatever is open. */
void ending_open(Ui *ui);
