/* The settings of [display]. Each takes effect, and is saved, as it is changed. */
#pragma once

#include "ui/ui.h"

void settings_menu_open(Ui *ui);
