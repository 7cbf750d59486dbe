/* A level while its lines are being read. */
#pragma once

#include "format/quest/quest.h"
#include "format/quest/sketch.h"

typedef struct {
    QuestLevel *level;
    Position at;       /* of its first line */
    Position offer_at; /* of its first `offer` */
    Position start_at; /* of `place start`; line 0 if there is none */
    Point start;
    Sketch sketch;
    Placement *placed; /* by `place` lines; the sketch owns their strings */
    size_t placed_count, placed_capacity;
    /* A line that could not be read was to place one, so its lack is no news. */
    bool lost_exit, lost_key;
} Draft;

/* Each reads the rest of the source's latest line. */
void draft_read_biome(Draft *draft, Source *source);
void draft_read_offer(Draft *draft, Source *source);
void draft_read_place(Draft *draft, Source *source);
/* Checks the level, gives it its map with all the placements, and frees the draft. */
void draft_finish(Draft *draft, Source *source, bool is_last);
