/* What each glyph of a drawing stands for: its `legend` lines, or else the game's own meaning. */
#pragma once

#include "format/quest/source.h"
#include "map/tile.h"

/* Of a glyph that stands for nothing known. It neither leaks nor is in the way. */
#define TILE_DOUBTFUL (TILE_FLOOR + 1)

/* One thing that a glyph stands for. */
typedef struct {
    uint32_t glyph;
    Tile tile;
    bool is_unknown;      /* a bad character, as against a legend that could not be read */
    const char *name;     /* NULL for a bare tile */
    const char *argument; /* not owned */
    bool is_ground;
    int32_t next; /* the index of another for the same glyph; 0 if there is none */
} Meaning;

/* Starts as {0}. */
typedef struct Legend {
    const struct Legend *common; /* the quest's, for glyphs that have no legend here; may be NULL */
    Meaning *meanings;
    size_t count, capacity;
    int16_t ascii[128]; /* one more than the index of a glyph's first meaning */
} Legend;

/* Reads the rest of a `legend` line. Returns the thing's argument, which must outlive the legend
 * and is the caller's to free. */
char *legend_read(Legend *legend, Source *source);
/* After the last legend_read: the glyph's first meaning, good until the next call. NULL for a bad
 * character. */
const Meaning *legend_find(Legend *legend, const Source *source, uint32_t glyph);
void legend_reject_glyph(const Legend *legend, Source *source, uint32_t glyph, Position at);
void legend_free(Legend *legend);

static inline const Meaning *legend_next(const Legend *legend, const Meaning *meaning) {
    return meaning->next ? &legend->meanings[meaning->next] : NULL;
}

static inline bool glyph_is_start(uint32_t glyph) {
    return glyph == '@' || glyph == 'S';
}
