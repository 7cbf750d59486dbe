/* The gifts on offer where the player stands. */
#pragma once

#include "ui/ui.h"

void offer_menu_open_stairs(Ui *ui);
/* Away from the stairs, where a gift may have a price. */
void offer_menu_open_underfoot(Ui *ui);
/* The gifts that are held, by family, as a menu's footnote. */
void offer_menu_append_held(const Ui *ui, Text *text);
