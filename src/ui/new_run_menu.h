/* Chooses the hero, the Hour and the seed of a new run. */
#pragma once

#include "ui/ui.h"

void new_run_menu_open(Ui *ui);
/* Appends what the hero is like, and the best Hour won with them. */
void new_run_menu_describe_hero(const Ui *ui, int32_t hero, Text *text);
