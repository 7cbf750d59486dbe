/* Today's run: who it is played with, and how it has gone so far. */
#pragma once

#include "ui/ui.h"

void daily_menu_open(Ui *ui);
