/* The last line: the keys of the top screen, or a warning. */
#pragma once

#include "ui/ui.h"

void footer_draw(const Ui *ui, const Canvas *canvas);
