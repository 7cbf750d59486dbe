/* The end of a run: its final turns played again, its story, and the keys that lead on. */
#pragma once

#include "ui/ui.h"

void last_screen_open(Ui *ui);
