/* Affine maps of the plane, for placing shapes. y grows down, so angles run clockwise. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Vector across, down; /* where the two unit vectors go */
    Vector origin;
} Transform;

#define TRANSFORM_NONE ((Transform){{1, 0}, {0, 1}, {0, 0}})

static inline Vector transform_direction(Transform t, Vector v) {
    return (Vector){t.across.x * v.x + t.down.x * v.y, t.across.y * v.x + t.down.y * v.y};
}

static inline Vector transform_point(Transform t, Vector v) {
    Vector turned = transform_direction(t, v);
    return (Vector){turned.x + t.origin.x, turned.y + t.origin.y};
}

/* Each of the rest does `first`, and then what its name says. */
static inline Transform transform_then(Transform first, Transform second) {
    return (Transform){transform_direction(second, first.across),
                       transform_direction(second, first.down),
                       transform_point(second, first.origin)};
}

static inline Transform transform_move(Transform first, double x, double y) {
    return transform_then(first, (Transform){{1, 0}, {0, 1}, {x, y}});
}

static inline Transform transform_scale(Transform first, double x, double y) {
    return transform_then(first, (Transform){{x, 0}, {0, y}, {0, 0}});
}

static inline Transform transform_swap_axes(Transform first) {
    return transform_then(first, (Transform){{0, 1}, {1, 0}, {0, 0}});
}

static inline Transform transform_turn(Transform first, double degrees) {
    double cosine = cos(degrees * M_PI / 180);
    double sine = sin(degrees * M_PI / 180);
    return transform_then(first, (Transform){{cosine, sine}, {-sine, cosine}, {0, 0}});
}

/* To a 16-millionth, which removes the last bits of sin and cos: those differ between systems, and
 * would decide which cell has a point on an outline. Also keeps it finite. */
static inline Vector vector_settle(Vector v) {
    const double steps = 1 << 24;
    const double far = 1e12;
    return (Vector){round(fmin(fmax(v.x, -far), far) * steps) / steps,
                    round(fmin(fmax(v.y, -far), far) * steps) / steps};
}
