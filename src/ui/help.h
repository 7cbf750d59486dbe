/* The page of keys, as they are bound in this game. */
#pragma once

#include "ui/ui.h"

void help_open(Ui *ui);
