/* A frame in one palette's colours: what a terminal shows, or is about to. */
#pragma once

#include "view/palette.h"

typedef struct Swatch Swatch;

/* Starts as {0}. */
typedef struct {
    Size size;
    Paint *paints; /* row by row */
    Rect scroll_area;
    Point scroll_origin; /* these two as in a Screen */

    Palette palette;
    Swatch *swatches; /* most cells are one of a few, whose paints are kept */
} Painting;

void painting_render(Painting *painting, const Palette *palette, const Screen *screen);
/* Gives it this size, and that paint all over. */
void painting_reset(Painting *painting, Size size, Paint blank);
/* Moves the cells of an area as a camera's step `by` would, and fills the gap. */
void painting_shift(Painting *painting, Rect area, Point by, Paint blank);
void painting_free(Painting *painting);

static inline Paint *painting_at(const Painting *painting, Point p) {
    return &painting->paints[p.y * painting->size.w + p.x];
}
