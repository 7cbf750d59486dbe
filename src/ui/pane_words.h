/* What the words of the pane stand for, read back from the frame. */
#pragma once

#include "ui/ui.h"

/* The monster whose name or plan is on that cell's row, or NULL. */
const Sighting *pane_words_monster(const Ui *ui, const Screen *frame, Point cell);
/* The gift, biome, item or ground that is named there; its id is 0 if there is none. */
Thing pane_words_thing(const Ui *ui, const Screen *frame, Point cell);
