/* The quests that the host knows of. */
#pragma once

#include "ui/ui.h"

void quest_menu_open(Ui *ui);
