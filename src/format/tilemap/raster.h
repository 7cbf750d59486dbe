/* Finds the cells whose centres lie inside a figure, a row at a time. The unit is the cell. A
 * centre on a left or top edge is inside, so figures that abut leave no gap. */
#pragma once

#include <stddef.h>

#include "base/geometry.h"
#include "format/tilemap/transform.h"

/* Cells `from` to `to` - 1 of a row. */
typedef struct {
    int32_t y, from, to;
} Span;

typedef struct {
    Rect clip;
    void (*fill)(void *self, Span span); /* never empty, and within the clip */
    void *self;
    int64_t *budget; /* a step for each edge in each row; once it is below 0, nothing is drawn */

    int64_t covered; /* cells, some perhaps twice */
    int32_t figures;
    Vector low, high; /* the box round those figures */
} Canvas;

/* By the even-odd rule, as Tiled fills it. With under three points it covers nothing. */
void raster_polygon(Canvas *canvas, const Vector *points, size_t count);
/* What the transform makes of the circle of radius 1 round the origin. */
void raster_ellipse(Canvas *canvas, Transform transform);
