/* The last screen of a game. */
#pragma once

#include "ui/ui.h"

/* In place of whatever is open. */
void ending_open(Ui *ui);
