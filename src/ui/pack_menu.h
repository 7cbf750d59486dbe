/* What the player carries: using it, reading about it, and leaving it for something else. */
#pragma once

#include "ui/ui.h"

void pack_menu_open(Ui *ui);
/* Asks what to leave for the item underfoot. */
void pack_menu_open_swap(Ui *ui);
