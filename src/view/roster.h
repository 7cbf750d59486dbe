/* The monsters in sight, in the pane of a game with light. No name is ever cut. */
#pragma once

#include "view/column.h"

/* Two rows for each while they last, then one, and at last a glyph and a number. */
void roster_draw(Column *column, int32_t rows);
