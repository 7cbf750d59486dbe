/* The book of what has been met: a shelf for each kind of thing. */
#pragma once

#include "ui/ui.h"

void book_open(Ui *ui);
