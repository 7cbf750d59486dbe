/* A drawing in the making. Legends may follow the rows, so nothing is drawn until all are in. */
#pragma once

#include "format/quest/drawing.h"
#include "format/quest/legend.h"

typedef struct {
    Span glyphs;    /* after the |, and without the void at the end */
    Position first; /* of the first glyph */
    int32_t length; /* in cells */
} SketchRow;

/* Starts as {0}. */
typedef struct {
    SketchRow *rows; /* as many as the drawing is high */
    Legend legend;
    Drawing drawing;
    bool is_too_large; /* then the drawing is not whole, and is not to be judged */
    size_t row_capacity, placement_capacity, argument_capacity;
} Sketch;

/* These take the source's latest line; a legend's first word has been taken. */
void sketch_add_row(Sketch *sketch, Source *source);
void sketch_add_legend(Sketch *sketch, Source *source);
/* Fills in the drawing's tiles, start and placements. */
void sketch_draw(Sketch *sketch, Source *source);
/* Adds a placement after those so far. Its strings are not copied. */
void sketch_place(Sketch *sketch, Source *source, Placement placement);
/* Makes the drawing own a string, which may be NULL. */
void sketch_keep(Sketch *sketch, char *argument);
void sketch_free(Sketch *sketch);

static inline Position sketch_position(const Sketch *sketch, Point cell) {
    Position first = sketch->rows[cell.y].first;
    return (Position){first.line, first.column + cell.x};
}
