/* `map FILE [sum HEX]`: a level whose ground is a map of some other kind. */
#pragma once

#include "format/quest/quest.h"
#include "format/quest/source.h"

/* Reads the rest of the line and opens the map. That map's faults are named in its own files. */
void map_line_read(QuestLevel *level, Source *source, const QuestOptions *options);
