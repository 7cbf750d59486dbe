/* What Escape opens: the way to every other run, to the book and to the settings. */
#pragma once

#include "ui/ui.h"

void main_menu_open(Ui *ui);
