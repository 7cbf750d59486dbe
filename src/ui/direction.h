/* Asks which way a hero's move goes, and shows what each way would do. */
#pragma once

#include "ui/ui.h"

/* For the hero's first or second move. If no way will do, it says why instead. */
void direction_open(Ui *ui, int32_t nth_move);
