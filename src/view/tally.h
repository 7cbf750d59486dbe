/* The pane under the minimap, in a game with no light of its own and in walk mode. */
#pragma once

#include "view/column.h"

/* The rows that it takes where there are fights. */
#define TALLY_ROWS 13

void tally_draw(Column *column);
