/* A quest as a PNG: its levels one under another, with monsters as discs, items as diamonds, and
 * each key in the colour of its locks. */
#pragma once

#include "format/quest/quest.h"

/* The quest may be faulty; the errors of its report are marked at their cells. */
bool quest_picture_write(const Quest *quest, Report *report, const char *path, Error *error);
