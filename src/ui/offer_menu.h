/* The gifts on offer where the player stands. */
#pragma once

#include "ui/ui.h"

void offer_menu_open_stairs(Ui *ui);
/* Away from the stairs, where a gift may have a price. */
void offer_menu_open_underfoot(Ui *ui);

/* A gift's name and what it does, as a row of any menu. */
void offer_menu_append_gift(const RuleSet *rules, int32_t gift, Text *text);
/* The names of those held, as a menu's footnote. */
void offer_menu_append_held(const Ui *ui, Text *text);
