/* The names of the items and the ground in sight, in the rows that the pane has left over. */
#pragma once

#include "view/column.h"

void legend_draw(Column *column);
