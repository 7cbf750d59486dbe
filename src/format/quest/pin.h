/* A quest's own text, as a recording holds it, so that editing the file spoils no saved game. */
#pragma once

#include "format/quest/quest.h"

/* Appends one word, as by line_quote, that leads to the map from where the text will be kept. */
typedef void PathWriter(const void *self, const char *map_path, Text *text);

/* Appends every line of the quest, each after `margin` and ending in LF. A `map` line gains the
 * map's checksum. Without the margins, quest_parse reads this as the same quest, or gives `bad-map`
 * if a map has changed. */
void quest_pin(const Quest *quest, const char *margin, PathWriter *write_path, const void *self,
               Text *text);
/* Tells one quest from another. It is the same once pinned or peeked at, and whatever the line
 * ends. */
int32_t quest_fingerprint(const Quest *quest);
