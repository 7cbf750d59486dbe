/* The outlines of Tiled's objects, on a map or among a tile's collision shapes. */
#pragma once

#include <jansson.h>

#include "format/tilemap/raster.h"

typedef enum {
    SHAPE_NONE, /* a point or a text */
    SHAPE_RECTANGLE,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POLYGON, /* or a polyline that ends where it began */
    SHAPE_LINE     /* any other polyline; it has no inside */
} ShapeKind;

ShapeKind shape_kind(const json_t *object);
/* From the object's own frame to its layer's: its rotation and position. */
Transform shape_placement(const json_t *object);
/* The middle of its box, in its own frame. */
Vector shape_middle(const json_t *object);
/* `to_cells` starts from the frame of the object's layer. */
void shape_draw(Canvas *canvas, const json_t *object, Transform to_cells);
/* The rectangle from (0, 0) to `size`. */
void shape_draw_box(Canvas *canvas, Vector size, Transform to_cells);
