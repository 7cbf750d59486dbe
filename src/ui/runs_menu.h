/* Past runs, latest first: to carry on with, to watch, or to try again. */
#pragma once

#include "ui/ui.h"

void runs_menu_open(Ui *ui);
