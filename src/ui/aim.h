/* Using an item: at once, or by aiming it, with what it would do in view. */
#pragma once

#include "ui/ui.h"

void aim_or_use(Ui *ui, int32_t item);
/* Whatever is in that slot of the pack. */
void aim_or_use_slot(Ui *ui, int32_t slot);
