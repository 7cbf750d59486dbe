/* The pages of help: a tab each, with the first eight keys on the first. */
#pragma once

#include "ui/ui.h"

void help_open(Ui *ui);
