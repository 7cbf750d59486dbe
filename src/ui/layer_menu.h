/* Shows and hides the layers of a layered map. */
#pragma once

#include "ui/ui.h"

void layer_menu_open(Ui *ui);
