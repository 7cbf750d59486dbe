#include "format/tilemap/shape.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/json_file.h"

/* In pixels: a polyline that is closed by hand seldom ends exactly on its first point. */
#define CLOSING_GAP 1.0

static Vector position_of(const json_t *json) {
    return (Vector){member_number(json, "x"), member_number(json, "y")};
}

static Vector size_of(const json_t *object) {
    return (Vector){member_number(object, "width"), member_number(object, "height")};
}

static const json_t *points_of(const json_t *object) {
    const json_t *points = json_object_get(object, "polygon");
    return points ? points : json_object_get(object, "polyline");
}

static bool is_closed(const json_t *points) {
    size_t count = json_array_size(points);
    Vector first = position_of(json_array_get(points, 0));
    Vector last = position_of(json_array_get(points, count - 1));
    return count > 3 && hypot(first.x - last.x, first.y - last.y) < CLOSING_GAP;
}

ShapeKind shape_kind(const json_t *object) {
    if (json_array_size(json_object_get(object, "polygon")) > 0) {
        return SHAPE_POLYGON;
    }
    if (json_array_size(points_of(object)) > 0) {
        return is_closed(points_of(object)) ? SHAPE_POLYGON : SHAPE_LINE;
    }
    Vector size = size_of(object);
    if ((size.x == 0 && size.y == 0) || json_is_true(json_object_get(object, "point")) ||
        json_is_object(json_object_get(object, "text"))) {
        return SHAPE_NONE;
    }
    if (json_is_true(json_object_get(object, "ellipse"))) {
        return SHAPE_ELLIPSE;
    }
    return json_is_true(json_object_get(object, "capsule")) ? SHAPE_CAPSULE : SHAPE_RECTANGLE;
}

Transform shape_placement(const json_t *object) {
    Vector at = position_of(object);
    return transform_move(transform_turn(TRANSFORM_NONE, member_number(object, "rotation")), at.x,
                          at.y);
}

Vector shape_middle(const json_t *object) {
    const json_t *points = points_of(object);
    Vector low = {0, 0};
    Vector high = size_of(object);
    for (size_t i = 0; i < json_array_size(points); i++) {
        Vector at = position_of(json_array_get(points, i));
        low = i == 0 ? at : (Vector){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = i == 0 ? at : (Vector){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    return (Vector){(low.x + high.x) / 2, (low.y + high.y) / 2};
}

void shape_draw_box(Canvas *canvas, Vector size, Transform to_cells) {
    Vector corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = vector_settle(transform_point(to_cells, corners[i]));
    }
    raster_polygon(canvas, corners, COUNT_OF(corners));
}

static void draw_ellipse(Canvas *canvas, Vector centre, Vector radii, Transform to_cells) {
    raster_ellipse(canvas,
                   transform_then((Transform){{radii.x, 0}, {0, radii.y}, centre}, to_cells));
}

/* Two circles and the box between them. */
static void draw_capsule(Canvas *canvas, Vector size, Transform to_cells) {
    double radius = fmin(size.x, size.y) / 2;
    Vector radii = {radius, radius};
    Vector inset = size.x > size.y ? (Vector){radius, 0} : (Vector){0, radius};
    draw_ellipse(canvas, radii, radii, to_cells);
    draw_ellipse(canvas, (Vector){size.x - radius, size.y - radius}, radii, to_cells);
    shape_draw_box(canvas, (Vector){size.x - 2 * inset.x, size.y - 2 * inset.y},
                   transform_then(transform_move(TRANSFORM_NONE, inset.x, inset.y), to_cells));
}

static void draw_points(Canvas *canvas, const json_t *points, Transform to_cells) {
    size_t count = json_array_size(points);
    Vector *corners = memory_new(count, sizeof(Vector));
    for (size_t i = 0; i < count; i++) {
        corners[i] =
            vector_settle(transform_point(to_cells, position_of(json_array_get(points, i))));
    }
    raster_polygon(canvas, corners, count);
    free(corners);
}

void shape_draw(Canvas *canvas, const json_t *object, Transform to_cells) {
    Transform placed = transform_then(shape_placement(object), to_cells);
    Vector size = size_of(object);
    Vector half = {size.x / 2, size.y / 2};
    switch (shape_kind(object)) {
    case SHAPE_RECTANGLE:
        shape_draw_box(canvas, size, placed);
        break;
    case SHAPE_ELLIPSE:
        draw_ellipse(canvas, half, half, placed);
        break;
    case SHAPE_CAPSULE:
        draw_capsule(canvas, size, placed);
        break;
    case SHAPE_POLYGON:
        draw_points(canvas, points_of(object), placed);
        break;
    case SHAPE_LINE:
    case SHAPE_NONE:
        break;
    }
}
