/* The lines under the map: the top screen's prompt, or the latest messages. */
#pragma once

#include "ui/ui.h"

/* After the map, part of which a crowded turn may cover, and after the footer. */
void messages_draw(const Ui *ui, const Canvas *canvas);
