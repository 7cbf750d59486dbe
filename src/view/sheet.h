/* The pane under the minimap, in a game with light. */
#pragma once

#include "view/column.h"

/* The rows that it takes to say everything about a fight of a usual size. */
#define SHEET_ROWS 24

void sheet_draw(Column *column, bool names_level);
