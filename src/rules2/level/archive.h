/* Keeps the regions of a large level that the floor has slid away from, and their monsters. A box
 * is a whole region, in the floor's coordinates. */
#pragma once

#include "rules2/game.h"

#define REGION_SIDE 16
#define ARCHIVE_LIMIT 2048 /* regions */

/* Takes the box's monsters off the floor, which is then to be swept. */
void archive_store(Archive *archive, Floor *floor, Rect box);
/* Loads the box's cells. False if it has none for it. */
bool archive_restore(const Archive *archive, Floor *floor, Rect box);
/* Brings back the monsters of all the floor but `kept`. Those that find no room stay. */
void archive_unpark(Archive *archive, Floor *floor, Rect kept);
/* Once it is full, forgets what is far from both these points of the level. */
void archive_trim(Archive *archive, Point start, Point hero);
/* All 0 if it is not kept. */
Cell archive_cell(const Archive *archive, Point level_point);

void archive_copy(Archive *to, const Archive *from);
/* Leaves it empty. */
void archive_free(Archive *archive);
